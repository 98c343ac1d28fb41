import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Call } from '../../core/domain/call.ts';
import type { Side } from '../../core/domain/sides.ts';
import type { Lang } from '../../core/lang.ts';
import type { Problem } from '../../core/problem.ts';
import {
  currentSettings,
  splitMarker,
  type Author,
  type MessageEvent,
  type Run,
  type RunEvent,
  type RunSettings,
} from '../../core/run/events.ts';
import { askJudgeAgain, withoutJudge } from '../../core/run/judging.ts';
import { newRun } from '../../core/run/new-run.ts';
import type { AgentMove, CustomerMove } from '../../core/run/players.ts';
import { reopen } from '../../core/run/reopen.ts';
import type { Mode } from '../../core/scenario/scenario.ts';
import type { LinkAddress } from '../../formats/link-address.ts';
import { CARELESS, PERSON, playable, SCRIPT, withPlayer, type Models } from '../base/players/choices.ts';
import { editedStage, type Stage } from '../base/storage/sources.ts';
import type { NextMove, RunRecord } from '../base/storage/tables.ts';
import { Driver } from './driver.ts';
import { freshRun } from './fresh-run.ts';
import { asCopy, Keeper } from './keeper.ts';
import type { OpenRun, Selection, SessionOptions, SessionParts, SessionState } from './state.ts';
import { turnLimit } from './turns.ts';
import { createViewer } from './viewer.ts';

/** The same for each opening of one link: a payload ends with the checksum of what it holds. */
export const idOfLink = ({ payload }: LinkAddress): string => `link-${payload.length}-${payload.slice(-20)}`;

/** The owner of one open run: it shows it, plays it and keeps it stored. The playground, the workbench and a lesson each have one. */
export class Session {
  readonly store: StoreApi<SessionState>;
  readonly models: Models | undefined;
  /** Brings `shown` up to date. It follows every change by itself, so call this only to wait, or to try again. */
  readonly refresh: () => Promise<void>;
  private readonly parts: SessionParts;
  private readonly keeper: Keeper;
  private readonly driver: Driver;
  private readonly stopListening: () => void;
  /** Counts the runs that were asked for, so that a slow one does not replace a later one. */
  private openings = 0;

  constructor(options: SessionOptions) {
    this.store = createStore<SessionState>(() => ({
      settings: { customer: SCRIPT, agent: CARELESS, lang: 'en' },
      takenOver: {},
    }));
    this.models = options.models;
    this.parts = { ...options, store: this.store };
    this.keeper = new Keeper(this.parts, () => this.stop());
    this.driver = new Driver(this.parts, (change) => this.commit(change));
    this.refresh = createViewer(this.parts, this.keeper);
    this.store.subscribe(({ open, step, driving }, old) => {
      if (old.open && old.open.run.id !== open?.run.id) options.engine.close(old.open.run.id);
      if (open?.run !== old.open?.run || step !== old.step) void this.refresh();
      if (old.driving && !driving) void this.keeper.readBack();
    });
    this.stopListening = options.storage.status.subscribe(({ written }, old) => {
      if (written !== old.written) this.keeper.hear(written);
    });
  }

  get state(): SessionState {
    return this.store.getState();
  }

  // Opening

  /** Opens a stored run, if it `isWanted` still once it has been read, and gives whether there is one. */
  async openStored(id: string, isWanted = () => true): Promise<boolean> {
    const opening = ++this.openings;
    const [stored, nextMove] = await this.keeper.load(id);
    if (stored && opening === this.openings && isWanted()) await this.show(stored, nextMove);
    return stored !== undefined;
  }

  /** Opens a new run, or another version of the open one, and stores it unlisted so that it has an address. */
  async open(record: RunRecord, nextMove?: NextMove): Promise<void> {
    const { open } = this.state;
    const revision = open?.run.id === record.run.id ? open.revision : undefined;
    await Promise.all([
      this.show({ ...record, revision, listed: false }, nextMove),
      this.keeper.save(),
      this.keeper.saveNextMove(),
    ]);
  }

  /** Opens what a link holds. It is not stored until the reader keeps or forks it. */
  openLink(run: Run, link: LinkAddress): Promise<void> {
    const step =
      link.kind === 'run' && link.step !== undefined && link.step < run.events.length ? link.step : undefined;
    return this.show({ run: { ...run, id: idOfLink(link) }, origin: 'link', listed: false, link }, undefined, step);
  }

  /** Opens a run that comes with the page. Like a link's, it is not stored until the reader keeps or forks it. */
  openRecorded(run: Run): Promise<void> {
    return this.show({ run, origin: 'link', listed: false }, undefined);
  }

  /** A run of a scenario with the agent now chosen, not yet opened. `lang` is for a free chat. */
  freshRun(stage: Stage, lang?: Lang): Run {
    return freshRun(stage, this.state, this.models, lang);
  }

  start(stage: Stage, lang?: Lang): Promise<void> {
    return this.open({ run: this.freshRun(stage, lang), origin: 'own', sources: stage.sources });
  }

  /** Opens a new run with the same settings, on the scenario and the domain as they are now saved. */
  async startAgain(): Promise<void> {
    const { open, settings, takenOver } = this.state;
    const { scenario, domain, sources } = (await editedStage(this.parts.storage, open!)) ?? { ...open!.run, ...open };
    if (this.state.open?.run.id !== open!.run.id) return;
    // A program's choice of scorers was for its own run.
    const blank = newRun(scenario, { ...settings, scorers: undefined }, domain);
    const run = { ...blank, settings: playable(blank.settings, blank, this.models) };
    const origin = open!.origin === 'lesson' ? 'lesson' : 'own';
    await this.open({ run, origin, sources }, { settings: run.settings, takenOver });
  }

  /** Opens a new run of these events. The original is kept, so that the two can be compared. */
  async fork(events: RunEvent[], settings: RunSettings, name: string): Promise<void> {
    const { run: original, origin, sources, listed } = this.state.open!;
    const keeping = origin !== 'suite' && !listed && this.keep();
    const run = { ...reopen(asCopy({ ...original, events })), name };
    const opening = this.open({ run, origin: 'own', sources, forkedFrom: original.id }, { settings, takenOver: {} });
    await Promise.all([keeping, opening, run.events.length > 0 && this.commit({})]);
  }

  /** Puts the open log under another scenario or domain. Its conversation stays as it is. */
  scoreUnder({ scenario, domain, sources }: Stage): Promise<void> {
    this.stop();
    this.store.setState(({ open }) => ({ open: { ...open!, sources }, edited: undefined }));
    return this.commit({ scenario, domain, claimedHash: undefined });
  }

  /** Scores the open log by its scenario as that is now saved. */
  async scoreByNewest(): Promise<void> {
    const stage = await editedStage(this.parts.storage, this.state.open!);
    if (stage) await this.scoreUnder(stage);
  }

  /** Shows a problem in place of a run. */
  refuse(problem: Problem): void {
    this.openings += 1;
    this.stop();
    this.store.setState({ open: undefined, shown: undefined, problem });
  }

  /** Lists the open run under Runs. */
  async keep(): Promise<void> {
    this.store.setState(({ open }) => ({ open: { ...open!, listed: true } }));
    await this.keeper.save();
    await this.keeper.saveOutcome();
  }

  /** Makes sure that the open run is stored, so that another session can open it by the id that this gives. */
  async handOver(): Promise<string> {
    const { run, revision } = this.state.open!;
    await (revision ? this.keeper.idle : this.keeper.save());
    return run.id;
  }

  /** Settles when what is shown, stored and read back has caught up. */
  async settled(): Promise<void> {
    for (let idle; idle !== this.keeper.idle;) await Promise.all([(idle = this.keeper.idle), this.refresh()]);
  }

  close(): void {
    this.stop();
    this.stopListening();
    this.store.setState({ open: undefined, shown: undefined });
  }

  // Settings

  changeSettings(change: Partial<RunSettings>): void {
    this.choose({ settings: { ...this.state.settings, ...change } });
  }

  choosePlayer(side: Side, player: Author): void {
    const { settings, takenOver, open } = this.state;
    const before = settings[side].kind === 'person' ? takenOver[side] : settings[side];
    this.choose({
      settings: open ? withPlayer(settings, side, player, open.run, this.models) : { ...settings, [side]: player },
      takenOver: { ...takenOver, [side]: player.kind === 'person' ? before : undefined },
    });
  }

  // Playing

  /** Makes one move, or moves until it is a person's turn. */
  play(how: 'play' | 'step' = 'play'): Promise<void> {
    return this.driver.drive(how);
  }

  pause(): void {
    this.driver.pause();
  }

  stop(): void {
    this.driver.stop();
  }

  /** Goes on after an error. */
  resume(): Promise<void> {
    return this.driver.drive('play', { first: reopen(this.state.open!.run) });
  }

  /** Speaks as the customer, unless no turn is left. `onSaid` is called once the text is in the run. */
  async say(text: string, onSaid?: () => void): Promise<void> {
    const { shown } = this.state;
    if (shown && shown.flow.turns >= turnLimit(shown, this.state) && !splitMarker(text).marker) return;
    await this.moveAsCustomer({ text }, onSaid);
  }

  /** Calls one of the customer's tools by hand. The turn stays with the customer. */
  async callAsCustomer(call: Call, onMade?: () => void): Promise<void> {
    await this.moveAsCustomer({ text: '', calls: [call] }, onMade);
  }

  /** Makes the agent's move by hand. */
  act(move: AgentMove, onMade?: () => void): Promise<void> {
    return this.driver.drive('play', { own: { players: { agent: () => ({ ...move, by: PERSON }) }, onMade } });
  }

  end(): Promise<void> {
    this.stop();
    const events: RunEvent[] = [...this.state.open!.run.events, { type: 'end', end: 'ENDED' }];
    return this.driver.drive('step', { first: { events } });
  }

  /** Asks the judge, also where it has failed before. */
  async judge(): Promise<void> {
    if (!this.models?.isJudging() || !this.models.isReady('judge')) return this.models?.askFor('judge');
    const { open, shown } = this.state;
    await this.driver.drive('step', {
      first: shown?.final.judging === 'failed' ? askJudgeAgain(open!.run) : undefined,
    });
  }

  /** Lets the other checks decide. */
  leaveJudgeOut(): Promise<void> {
    this.stop();
    return this.commit(withoutJudge(this.state.open!.run));
  }

  /** Pins a note to a message, or with no text takes it off. A move under way is dropped, since it knows no note. */
  pinNote(index: number, text: string): Promise<void> {
    this.stop();
    const { events } = this.state.open!.run;
    const { note, ...message } = events[index] as MessageEvent;
    return this.commit({ events: events.with(index, { ...message, ...(text.trim() && { note: text.trim() }) }) });
  }

  // Looking

  rewind(step: number): void {
    const last = this.state.open?.run.events.length ?? 0;
    this.store.setState({ step: step >= last ? undefined : Math.max(0, step), selection: undefined });
  }

  select({ event, call, path, kind }: Selection): void {
    this.store.setState({ selection: { event, call, path, kind } });
  }

  showMode(mode: Mode): void {
    this.store.setState({ mode });
  }

  private async show(open: OpenRun, nextMove: NextMove | undefined, step?: number): Promise<void> {
    this.openings += 1;
    this.stop();
    this.keeper.begin(open);
    const { run } = open;
    const { open: old, shown } = this.state;
    // These panels follow within a frame or two, and would only flicker if they were cleared first.
    const followsOn = run.events.length > 0 ? run.events === old?.run.events : run.domain === old?.run.domain;
    const { settings, takenOver } = nextMove ?? { settings: currentSettings(run), takenOver: {} };
    const chosen = { settings: playable(settings, run, this.models), takenOver };
    this.store.setState({ open, step, shown: followsOn ? shown : undefined, ...chosen }, true);
    await this.refresh();
    void this.keeper.readBack();
  }

  private async moveAsCustomer(move: CustomerMove, onMade?: () => void): Promise<void> {
    const { shown, open, driving } = this.state;
    if (!shown || driving) return;
    this.choosePlayer('customer', PERSON);
    const own = { players: { customer: () => ({ ...move, by: PERSON }) }, onMade };
    await this.driver.drive('play', { own, first: shown.flow.end && reopen(open!.run) });
  }

  private choose(nextMove: Partial<NextMove>): void {
    this.store.setState(nextMove);
    if (this.state.open) void this.keeper.saveNextMove();
  }

  private async commit(change: Partial<Run>): Promise<void> {
    await Promise.all([this.keeper.change(change), this.refresh()]);
  }
}

export function createSession(options: SessionOptions): Session {
  return new Session(options);
}
