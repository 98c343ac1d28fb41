import type { ReactNode } from 'react';
import { grouped } from '../../../core/json.ts';
import { setQuery } from '../../base/routes/route.ts';
import { formatListName, type ListName } from './run-lists.ts';

/** A number that opens the runs behind it. The open list lives in the address. */
export function RunsLink({ list, children }: { list: ListName; children: ReactNode }): ReactNode {
  if (children === 0 || children === '–') return <span className="muted">{children}</span>;
  return (
    <button className="link number" aria-haspopup="dialog" onClick={() => setQuery({ list: formatListName(list) })}>
      {typeof children === 'number' ? grouped(children) : children}
    </button>
  );
}
