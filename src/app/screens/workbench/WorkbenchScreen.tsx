import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import type { Query } from '../../base/routes/address.ts';
import { go, useRoute } from '../../base/routes/route.ts';
import { drafts, useDrafts } from '../../base/storage/page-drafts.ts';
import { useChanges } from '../../base/storage/page-storage.ts';
import { ownSetKey } from '../../base/storage/sets.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { NotFound } from '../../base/ui/NotFound.tsx';
import { notify, reporting } from '../../base/ui/notices.ts';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useSets } from '../../base/ui/use-sets.ts';
import { useTyped } from '../../base/ui/use-typed.ts';
import { deleteEntries } from '../../features/workbench/editing.ts';
import { findEntry, keyOfEqual, savedEditOf, type Entry } from '../../features/workbench/entries.ts';
import { withNewDrafts, withRows, type ListedSet } from '../../features/workbench/listing.ts';
import { SetList } from '../../features/workbench/SetList.tsx';
import { shelves } from '../../features/workbench/shelves.ts';
import { playground } from '../sessions/playground.ts';
import { Bench } from './Bench.tsx';
import type { EditorView } from './EntryEditor.tsx';
import '../../features/workbench/workbench.css';

/** What `#/scenarios` opens: the scenario that was last in the editor, or else the playground's, or else the first. */
async function defaultPlace(sets: ListedSet[]): Promise<{ key: string; query?: Query }> {
  const last = drafts.read('place', 'scenarios');
  if (last && (await findEntry(shelves, last.key))) return { key: last.key, query: { run: last.run } };
  const { open } = playground.state;
  const key = open && (await keyOfEqual(shelves, open.run.scenario));
  return key ? { key, query: { from: await playground.handOver() } } : { key: sets[0]!.rows[0]!.key };
}

/** Goes on from an address that names no scenario. With `?set=` that is to the set's first. */
function Arrival({ sets }: { sets: ListedSet[] }): ReactNode {
  const m = useMessages(workbenchMessages);
  const route = useRoute();
  const wanted = route.query.set;
  const first = sets.find(({ key }) => key === wanted)?.rows[0]?.key;
  const arrive = useEffectEvent(async () => {
    const { key, query } = first ? { key: first, query: {} } : await defaultPlace(sets);
    if (useRoute.getState() === route) go(['scenarios', key], { query, replace: true });
  });
  const isMissing = wanted !== undefined && !first;
  useEffect(() => void (isMissing || reporting(arrive)), [isMissing, route]);
  return isMissing ? <NotFound text={m.noSuchSet} screen="scenarios" /> : <Loading />;
}

export default function WorkbenchScreen(): ReactNode {
  const m = useMessages(workbenchMessages);
  const shell = useMessages(shellMessages);
  const key = useRoute(({ path }) => path[1] || undefined);
  const saved = useSets();
  const drafted = useDrafts('scenario');
  const savedSets = useMemo(() => withRows(saved), [saved]);
  const sets = useMemo(() => withNewDrafts(savedSets, drafted, key, m.mySet), [savedSets, drafted, key, m]);
  const [settings, setSettings] = useState(playground.state.settings);
  const [view, setView] = useTyped('scenario view', 'json');
  const changes = useChanges('scenarios');
  const { value: found, problem } = useAsync(
    async () => ({ key, entry: key === undefined ? undefined : await findEntry(shelves, key) }),
    [key, changes, key !== undefined && drafted.has(key)],
  );
  if (problem) return <ProblemNote problem={problem} />;
  if (saved.length === 0 || !found) return <Loading />;
  if (key === undefined) return <Arrival sets={sets} />;
  // The list stays while the next scenario is looked up.
  const { entry } = found;
  if (!entry) return found.key === key ? <NotFound text={m.noSuchScenario} screen="scenarios" /> : <Loading />;

  const set = sets.find((each) => each.key === (entry.builtIn ?? ownSetKey(entry.set ?? m.mySet))) ?? sets[0]!;
  const remove = async (name: string, entries: Entry[]): Promise<void> => {
    const gone = new Set(entries.map((each) => each.key));
    const next = [...set.rows, ...sets[0]!.rows].find((row) => !gone.has(row.key))!;
    go(['scenarios', next.key], { replace: true });
    const restore = await deleteEntries(shelves, entries);
    const undo = async (): Promise<void> => {
      await restore();
      if (useRoute.getState().path[1] === next.key) go(['scenarios', key]);
    };
    notify({ text: shell.deleted(name), action: { label: shell.undo, run: undo } });
  };
  const own = saved.flatMap(({ entries }) => entries.flatMap(({ stored }) => stored ?? []));
  return (
    <div className="screen fitted">
      <ScreenHead title={shell.screens.scenarios} lead={m.lead} />
      <div className="workbench">
        <SetList sets={sets} set={set} openKey={key} hasDraft={(each) => drafted.has(each)} onDelete={remove} />
        {entry.key === key && (
          <Bench
            key={key}
            entry={entry}
            savedEdit={entry.builtIn ? savedEditOf(own, entry.scenario!) : undefined}
            view={view as EditorView}
            onView={setView}
            settings={settings}
            onSettings={setSettings}
            onDelete={remove}
          />
        )}
      </div>
    </div>
  );
}
