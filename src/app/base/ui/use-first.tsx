import { useState, type ReactNode } from 'react';
import { shellMessages } from '../../../messages/page/shell.ts';
import { useMessages } from './language.ts';

/** The first of many items, and a button that says how many are left and shows as many again. */
export function useFirst<Item>(items: readonly Item[], atFirst: number): [listed: Item[], more: ReactNode] {
  const m = useMessages(shellMessages);
  const [limit, setLimit] = useState(atFirst);
  const more = items.length > limit && (
    <button className="link" onClick={() => setLimit(limit + atFirst)}>
      {m.showMore(items.length - limit)}
    </button>
  );
  return [items.slice(0, limit), more];
}
