import { useEffect, type ReactNode } from 'react';
import { localModels } from '../../base/players/models.ts';
import { setQuery, useRoute } from '../../base/routes/route.ts';
import { drafts } from '../../base/storage/page-drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { loadRun } from '../../base/storage/runs.ts';
import { stageOf } from '../../base/storage/sources.ts';
import type { NextMove } from '../../base/storage/tables.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import type { Entry } from '../../features/workbench/entries.ts';
import { SessionContext } from '../../session/context.ts';
import { asCopy } from '../../session/keeper.ts';
import type { Session } from '../../session/session.ts';
import { useOwnSession } from '../sessions/use-own-session.ts';
import { EntryEditor, type EntryEditorProps } from './EntryEditor.tsx';

type Settings = NextMove['settings'];

/** Opens the run that the address names: the workbench's own, or else the one that it was handed. Without one it makes one. */
async function openFirstRun(session: Session, entry: Entry, settings: Settings): Promise<void> {
  const { run, from } = useRoute.getState().query;
  const id = run ?? from;
  const stored = id ? await loadRun(storage, id) : undefined;
  if (stored && (stored.run.events.length > 0 || stored.origin === 'trial'))
    return void (await session.openStored(id!));
  // A run that has not begun is rewritten when its scenario is saved, which only its own session should do.
  if (stored) {
    const copy = { run: asCopy(stored.run), origin: 'trial' as const, sources: stored.sources };
    return session.open(copy, await storage.read('nextMoves', id!));
  }
  session.changeSettings(settings);
  // With its domain gone it has no run, and the editor says why.
  const stage = entry.scenario && (await stageOf(storage, entry.scenario, entry.stored?.key).catch(() => undefined));
  if (stage) await session.open({ run: session.freshRun(stage), origin: 'trial', sources: stage.sources });
}

interface BenchProps extends EntryEditorProps {
  /** The players to start with, and whom to tell when they change. */
  settings: Settings;
  onSettings(settings: Settings): void;
}

/** One scenario's editor, with a session of its own, so that no other scenario's run is ever scored by it. */
export function Bench({ settings, onSettings, ...editor }: BenchProps): ReactNode {
  const { key } = editor.entry;
  const own = useOwnSession((session) => openFirstRun(session, editor.entry, settings), localModels);
  const session = own?.begun ? own.session : undefined;
  useEffect(() => {
    const note = (): void => {
      const { open, settings: chosen } = session!.state;
      const { path, query } = useRoute.getState();
      if (path[0] !== 'scenarios' || path[1] !== key) return;
      const run = open?.revision ? open.run.id : query.run;
      onSettings(chosen);
      if (run !== query.run) setQuery({ run });
      const place = drafts.read('place', 'scenarios');
      if (place?.key !== key || place.run !== run) drafts.write('place', 'scenarios', { key, run });
    };
    if (session) note();
    return session?.store.subscribe(note);
  }, [session, key, onSettings]);
  if (!session) return <Loading />;
  return (
    <SessionContext value={session}>
      <EntryEditor {...editor} />
    </SessionContext>
  );
}
