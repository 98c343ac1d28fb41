import type { ReactNode } from 'react';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { go, useQuery } from '../../base/routes/route.ts';
import { isCrowding } from '../../base/ui/format.ts';
import { useMessages } from '../../base/ui/language.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { VirtualList } from '../../base/ui/VirtualList.tsx';
import type { Entry } from './entries.ts';
import type { ListedSet } from './listing.ts';
import { SetActions } from './SetActions.tsx';

interface SetListProps {
  sets: ListedSet[];
  set: ListedSet;
  openKey: string | undefined;
  hasDraft(key: string): boolean;
  onDelete(name: string, entries: Entry[]): Promise<void>;
}

/** The set of the scenario in the editor. Choosing another set opens its first scenario. */
export function SetList({ sets, set, openKey, hasDraft, onDelete }: SetListProps): ReactNode {
  const m = useMessages(workbenchMessages);
  const shell = useMessages(shellMessages);
  const [search = '', setSearch] = useQuery('search');
  const found = set.rows.filter(({ id, title = '', scenario }) =>
    `${id} ${title} ${scenario?.tags ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const choose = (chosen: string): void => go(['scenarios', sets.find(({ key }) => key === chosen)!.rows[0]!.key]);
  return (
    <section className="card stack side-list" aria-label={m.sets}>
      <select aria-label={m.set} value={set.key} onChange={({ target }) => choose(target.value)}>
        {sets.map(({ key, name, rows }) => (
          <option key={key} value={key}>{`${name} (${rows.length})`}</option>
        ))}
      </select>
      <SetActions set={set} unsaved={set.rows.filter(({ key }) => hasDraft(key)).length} onDelete={onDelete} />
      <input
        type="search"
        {...verbatim}
        aria-label={shell.search}
        placeholder={shell.search}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {found.length === 0 && <p className="muted">{m.noneFound}</p>}
      <VirtualList key={set.key} label={set.name} items={found} keyOf={({ key }) => key} rowHeight={46}>
        {({ key, id, title }) => (
          <button
            className="list-item"
            aria-current={key === openKey}
            onClick={() => key !== openKey && go(['scenarios', key], { query: { search } })}
          >
            <span title={title} className={isCrowding({ id, title }) ? 'two-lines' : undefined}>
              {title ?? id}
            </span>
            <small>
              {title && !isCrowding({ id, title }) && id}
              {hasDraft(key) && <span className="badge">{m.unsaved}</span>}
            </small>
          </button>
        )}
      </VirtualList>
    </section>
  );
}
