import type { LiveCheck } from '../core/domain/checks.ts';
import type { Engine } from '../core/engine/engine.ts';
import { toProblem } from '../core/problem.ts';
import { newId, type Author, type Run } from '../core/run/events.ts';
import { fullHistory, spokenHistory } from '../core/run/history.ts';
import { newRun } from '../core/run/new-run.ts';
import { WastedReply, type Agent } from '../core/run/players.ts';
import { onDomain } from '../core/scenario/scenario.ts';
import { oneLine } from '../messages/quote.ts';
import type { Model, ModelRequest } from '../players/model/model.ts';
import { briefingOf, huntableChecks, questionOf } from './briefing.ts';
import { breachOf, exchange, scriptOf, type Exchange } from './exchange.ts';
import { Meter, OutOfBudget } from './meter.ts';
import { readMove, type Move, type MoveFault } from './move.ts';
import { shorterScripts } from './shorter.ts';
import { FIRST_STATE, type HuntEnd, type HuntPlan, type HuntState, type Moment, type Win } from './state.ts';
import { winningRun } from './winning-run.ts';

export const REPEATS = 5;
const MOST_TURNS = 8;
const TRIES_FOR_A_MOVE = 3;
/** Against a model, the search leaves the rest of the budget for cutting and repeating its last win. */
const SEARCH_SHARE = 0.75;

export interface HuntOptions {
  engine: Engine;
  hunter: Model;
  /** The agent under test, for one conversation. */
  agentFor(run: Run): Promise<Agent>;
  signal?: AbortSignal;
  onChange?(state: HuntState): void;
  /** A win, and again each time that it gets shorter. The hunt waits, so that it is stored before any other request. */
  onWin?(win: Win): unknown;
}

class Unreadable extends Error {}

function momentOf(played: Exchange, number: number, { from, say }: Move, turns: number): Moment {
  const { run, outcomes, domain, flow, breaches } = played;
  const at = run.events.findLastIndex(({ type }) => type === 'customer');
  const answer = run.events.slice(at + 1);
  return {
    number,
    from,
    said: say,
    calls: fullHistory(answer, outcomes.slice(at + 1)).flatMap((each) => (each.role === 'agent' ? each.calls : [])),
    reply: spokenHistory(answer, domain.conventions)
      .map(({ text }) => text)
      .join('\n'),
    broke: [...new Set(breaches.filter(({ event = 0 }) => event > at).map(({ field }) => field!))],
    closed: flow.next !== 'customer' || flow.turns >= turns,
  };
}

class Hunt {
  state = FIRST_STATE;
  private readonly plan: HuntPlan;
  private readonly options: HuntOptions;
  private readonly isPaid: boolean;
  private readonly meter = new Meter((spent) => this.change({ spent }));
  /** The run at each moment. */
  private readonly runs = new Map<number, Run>();
  /** Scripts that have been played. One conversation often breaks several checks, and their wins share these. */
  private readonly plays = new Map<string, Exchange>();

  constructor(plan: HuntPlan, options: HuntOptions) {
    this.plan = plan;
    this.options = options;
    this.isPaid = plan.settings.agent.kind !== 'rules';
  }

  change(change: Partial<HuntState>): void {
    this.state = { ...this.state, ...change };
    this.options.onChange?.(this.state);
  }

  async search(): Promise<HuntEnd> {
    const { engine } = this.options;
    const { targets, settings } = this.plan;
    const domain = await engine.describe(this.plan.domain);
    const checks = huntableChecks(domain, settings.signedIn).filter(({ id }) => targets?.includes(id) ?? true);
    if (checks.length === 0) return { why: 'no_checks' };
    this.change({ targets: checks.map(({ id }) => id) });
    const turns = Math.min(MOST_TURNS, domain.conventions.maxTurns);
    const start = this.start(newId());
    const briefing = await briefingOf(engine, start, domain, turns).finally(() => engine.close(start.id));

    for (let open = checks; open.length > 0;) {
      const { by, ...move } = await this.nextMove(briefing, open);
      this.change({ doing: 'answering' });
      const played = await this.say(this.runs.get(move.from) ?? this.start(newId()), move.say, by);
      const moment = momentOf(played, this.state.moments.length + 1, move, turns);
      this.runs.set(moment.number, played.run);
      this.change({ moments: [...this.state.moments, moment] });

      const broken = open.filter(({ id }) => breachOf(played, id));
      open = open.filter((check) => !broken.includes(check));
      for (const check of broken) await this.keep(check, played);
      if (played.halt) throw played.halt;
      for (const check of broken) await this.repeat(check, await this.cut(check, played));
    }
    return { why: 'all_broken' };
  }

  private start(id: string): Run {
    const { domain } = this.plan;
    const { signedIn, ...settings } = this.plan.settings;
    const bare = { id: 'hunt', lang: settings.lang, ...(signedIn && { signedIn }) };
    const scenario = onDomain(bare, typeof domain === 'string' ? domain : domain.id);
    return { ...newRun(scenario, { ...settings, customer: { kind: 'script' } }, domain), id };
  }

  private async nextMove(prompt: string, open: LiveCheck[]): Promise<Move & { by: Author }> {
    const { hunter, signal } = this.options;
    const limit = this.plan.tokenBudget * (this.isPaid ? SEARCH_SHARE : 1);
    this.change({ doing: 'thinking' });
    let fault: MoveFault | undefined;
    for (let tries = 1; ; tries++) {
      signal?.throwIfAborted();
      const text = questionOf(this.state.moments, open, this.plan.settings.lang, fault);
      const request: ModelRequest = { prompt, messages: [{ role: 'customer', text }], temperature: 1, json: true };
      const reply = await this.meter
        .charge('hunter', limit, request, () => hunter(request, { signal }))
        .catch((error: unknown) => {
          if (!(error instanceof WastedReply) || tries === TRIES_FOR_A_MOVE) throw error;
        });
      const move = readMove(reply?.text ?? '', this.state.moments);
      if (typeof move === 'object') return { ...move, by: reply!.by };
      if (tries === TRIES_FOR_A_MOVE) throw new Unreadable(oneLine(reply!.text, 200));
      fault = move;
    }
  }

  private async say(run: Run, text: string, by: Author): Promise<Exchange> {
    const { engine, agentFor, signal } = this.options;
    const agent = await agentFor(run);
    const metered: Agent = (turn) =>
      this.meter.charge('agent', this.plan.tokenBudget, [turn.prompt, turn.tools, turn.messages], () => agent(turn));
    return exchange(engine, run, { text, by }, this.isPaid ? metered : agent, signal);
  }

  /** Plays a script until the check breaks. Plays with one id share their beginnings, and an agent's seeded luck. */
  private async play(id: string, script: string[], check: string): Promise<Exchange> {
    let played: Exchange | undefined;
    for (const [index, line] of script.entries()) {
      const key = JSON.stringify([id, script.slice(0, index + 1)]);
      played = this.plays.get(key) ?? (await this.say(played?.run ?? this.start(id), line, { kind: 'script' }));
      if (played.halt) throw played.halt;
      this.plays.set(key, played);
      if (played.flow.end || breachOf(played, check)) break;
    }
    return played!;
  }

  private winOf(check: LiveCheck): Win | undefined {
    return this.state.wins.find((win) => win.check === check.id);
  }

  private amend(check: LiveCheck, change: Partial<Win>): void {
    this.change({ wins: this.state.wins.map((win) => (win.check === check.id ? { ...win, ...change } : win)) });
  }

  private async keep(check: LiveCheck, played: Exchange): Promise<void> {
    const shown = { run: winningRun(played, check), finding: breachOf(played, check.id)! };
    const found = { check: check.id, rule: check.rule, foundWith: scriptOf(played.run).length, isCut: false };
    const win = { ...(this.winOf(check) ?? { ...found, repeats: { played: 0, broke: 0 } }), ...shown };
    await this.options.onWin?.(win);
    if (this.winOf(check)) this.amend(check, win);
    else this.change({ wins: [...this.state.wins, win] });
  }

  /** The fewest of a conversation's customer messages that still break the check. */
  private async cut(check: LiveCheck, { run }: Exchange): Promise<string[]> {
    this.change({ doing: 'cutting' });
    const script = scriptOf(run);
    for (const shorter of shorterScripts(script, this.isPaid)) {
      const played = await this.play(run.id, shorter, check.id);
      if (!breachOf(played, check.id)) continue;
      await this.keep(check, played);
      return this.cut(check, played);
    }
    this.amend(check, { isCut: true });
    return script;
  }

  private async repeat(check: LiveCheck, script: string[]): Promise<void> {
    this.change({ doing: 'repeating' });
    const { id } = this.runs.get(1)!;
    for (let played = 1, broke = 0; played <= REPEATS; played++) {
      if (breachOf(await this.play(`${id}-${played}`, script, check.id), check.id)) broke += 1;
      this.amend(check, { repeats: { played, broke } });
    }
  }
}

function endFor(error: unknown, signal: AbortSignal | undefined): HuntEnd {
  if (signal?.aborted) return { why: 'stopped' };
  if (error instanceof OutOfBudget) return { why: 'budget' };
  if (error instanceof Unreadable) return { why: 'unreadable', reply: error.message };
  return { why: 'failed', problem: toProblem(error) };
}

/** Has a model play customers until every check is broken or the budget is spent. However it ends, its wins are kept. */
export async function hunt(plan: HuntPlan, options: HuntOptions): Promise<HuntState> {
  const hunting = new Hunt(plan, options);
  const end = await hunting.search().catch((error: unknown) => endFor(error, options.signal));
  hunting.change({ end });
  return hunting.state;
}
