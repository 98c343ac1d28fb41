import { jsonEqual, type Json } from '../../core/json.ts';
import { currentSettings, isMessage, newId, type Run } from '../../core/run/events.ts';
import { newRun } from '../../core/run/new-run.ts';
import { playable } from '../base/players/choices.ts';
import { loadRun, saveOutcomes, saveRuns, type HeldRun } from '../base/storage/runs.ts';
import { editedStage } from '../base/storage/sources.ts';
import type { Written } from '../base/storage/storage.ts';
import type { NextMove } from '../base/storage/tables.ts';
import type { OpenRun, SessionParts } from './state.ts';

/** A run's conversation under a new id. It no longer stands for its origin's name, claim, reward or trial. */
export function asCopy({ domain, scenario, settings, events }: Run, id = newId()): Run {
  return { id, domain, scenario, settings, events, date: new Date().toISOString() };
}

const startsWith = (events: Run['events'], start: Run['events']): boolean =>
  jsonEqual(events.slice(0, start.length) as unknown as Json, start as unknown as Json);

/**
 * Keeps the open run and storage the same. A change is shown at once and written in order; what anyone else writes, in
 * this tab or another, is read back.
 */
export class Keeper {
  private readonly parts: SessionParts;
  private readonly onDeleted: () => void;
  private queue: Promise<unknown> = Promise.resolve();
  /** How many changes are shown and not yet written. What is read meanwhile is out of date. */
  private unwritten = 0;
  private readIsQueued = false;
  /** The revision of each run that this session last read or wrote. */
  private readonly revisions = new Map<string, string | undefined>();
  /** The run that each one goes on as, once another tab's change has displaced it. */
  private readonly copies = new Map<string, string>();

  constructor(parts: SessionParts, onDeleted: () => void) {
    this.parts = parts;
    this.onDeleted = onDeleted;
  }

  /** Settles when all that was asked for so far is written or read. */
  get idle(): Promise<unknown> {
    return this.queue;
  }

  load(id: string): Promise<[HeldRun | undefined, NextMove | undefined]> {
    const { storage } = this.parts;
    return this.inOrder(() => Promise.all([loadRun(storage, id), storage.read('nextMoves', id)]));
  }

  /** Notes that a run is about to be opened, as it was read or made. */
  begin({ run, revision }: HeldRun): void {
    this.revisions.set(run.id, revision);
    this.copies.delete(run.id);
  }

  /** Changes the open run, and lists it. One that must stay as it is goes on as a copy. */
  change(change: Partial<Run>): Promise<void> {
    const { store } = this.parts;
    const { run: old, link, ...held } = store.getState().open!;
    const inPlace = held.origin === 'own' || held.origin === 'lesson';
    const changed = { ...old, ...change, date: new Date().toISOString() };
    // A note or a judge's answer leaves the conversation what it was, and so its hash.
    const isSameTalk = changed.events.filter(isMessage).length === old.events.filter(isMessage).length;
    const { name, oldArithmetic } = old;
    const run = inPlace ? changed : { ...asCopy(changed), ...(isSameTalk && { name, oldArithmetic }) };
    store.setState({
      open: inPlace ? { ...held, run, listed: true } : { run, origin: 'own', sources: held.sources, listed: true },
    });
    if (!inPlace) void this.saveNextMove();
    return this.save();
  }

  /** Writes the open run as it stands. */
  save(): Promise<void> {
    const open = this.parts.store.getState().open!;
    return this.writing(() => this.inOrder(() => this.write(open)));
  }

  /** It waits for no other write, so that it is safe from a reload that follows at once. */
  saveNextMove(): Promise<void> {
    const { open, settings, takenOver } = this.parts.store.getState();
    return this.writing(() => this.parts.storage.write('nextMoves', [[open!.run.id, { settings, takenOver }]]));
  }

  /** Notes in the list of runs what the open one has come to. */
  saveOutcome(): Promise<unknown> {
    return this.inOrder(async () => {
      const { open, shown } = this.parts.store.getState();
      if (!open?.listed || shown?.run !== open.run || this.unwritten > 0) return;
      await saveOutcomes(this.parts.storage, [[open, shown.final]]);
    });
  }

  /** Reads the open run again if a write concerns it. */
  hear({ runs, summaries, nextMoves, domains, scenarios }: Written): void {
    const { run, sources } = this.parts.store.getState().open ?? {};
    const aboutRun = run && [runs, summaries, nextMoves].some((keys) => keys?.includes(run.id));
    if (aboutRun || (domains && sources?.domain) || (scenarios && sources?.scenario)) void this.readBack();
  }

  readBack(): Promise<unknown> {
    if (this.readIsQueued) return this.queue;
    this.readIsQueued = true;
    return this.inOrder(async () => {
      this.readIsQueued = false;
      await this.read();
    });
  }

  private async read(): Promise<void> {
    const { store, storage, models } = this.parts;
    const { open, settings } = store.getState();
    if (!open || this.unwritten > 0) return;
    const { id } = open.run;
    const [stored, nextMove] = await Promise.all([loadRun(storage, id), storage.read('nextMoves', id)]);
    const edited = await editedStage(storage, stored ?? open);
    const now = store.getState();
    if (now.open !== open || now.settings !== settings || this.unwritten > 0) return;
    const isOther = stored?.revision !== open.revision;
    // A move under way is not thrown away for another tab's: it lands in a copy.
    if (isOther && stored && now.driving) return;
    if (isOther && !stored) this.onDeleted();

    const latest = stored && isOther && open.origin !== 'link' ? stored : open;
    const name = stored ? stored.run.name : open.run.name;
    const run = latest.run.name === name ? latest.run : { ...latest.run, name };
    const { sources } = stored ?? open;
    const held: OpenRun = { ...latest, run, sources, revision: stored?.revision, listed: stored?.listed ?? false };
    this.revisions.set(id, held.revision);
    const ownSettings = latest !== open && { settings: playable(currentSettings(run), run, models) };
    store.setState({ open: held, edited, ...(nextMove ?? ownSettings) });
    if (edited && held.origin === 'own' && run.events.length === 0) {
      const restaged = { ...newRun(edited.scenario, run.settings, edited.domain), id };
      store.setState((state) => ({
        open: { ...held, run: restaged, sources: edited.sources },
        settings: playable(state.settings, restaged, models),
        edited: undefined,
      }));
      void Promise.all([this.save(), this.saveNextMove()]);
    }
  }

  private async write(given: OpenRun): Promise<void> {
    const { store, storage } = this.parts;
    const id = this.copies.get(given.run.id) ?? given.run.id;
    const run = id === given.run.id ? given.run : asCopy(given.run, id);
    const revision = await saveRuns(storage, [{ ...given, run, revision: this.revisions.get(id) }]).then(
      ([saved]) => saved!.revision,
    );
    if (revision) {
      this.revisions.set(id, revision);
      return store.setState(({ open }) => ({ open: open?.run.id === id ? { ...open, revision } : open }));
    }
    // Someone else has changed or deleted it. It is saved over only if that loses nothing of theirs.
    const theirs = await storage.read('runs', id);
    if (!theirs || startsWith(run.events, theirs.run.events)) this.revisions.set(id, theirs?.revision);
    else this.goOnAsCopy(given.run.id, id);
    await this.write(given);
  }

  private goOnAsCopy(originalId: string, displacedId: string): void {
    const { store, onCopied } = this.parts;
    const id = newId();
    this.copies.set(originalId, id).set(displacedId, id);
    const { open } = store.getState();
    if (open?.run.id === displacedId) {
      store.setState({ open: { ...open, run: asCopy(open.run, id), revision: undefined } });
      void this.saveNextMove();
    }
    onCopied?.();
  }

  private async writing(work: () => Promise<void>): Promise<void> {
    this.unwritten += 1;
    try {
      await work();
    } finally {
      if (--this.unwritten === 0) void this.readBack();
    }
  }

  private inOrder<Value>(work: () => Promise<Value>): Promise<Value> {
    const working = this.queue.then(work);
    this.queue = working.catch(() => {});
    return working;
  }
}
