import type { Call } from '../../core/domain/call.ts';
import { tryParseJson, type Json } from '../../core/json.ts';
import { LIMITS } from '../../core/limits.ts';
import { RehearsalError, type Problem } from '../../core/problem.ts';
import type { AgentMove, AgentTurn, Players } from '../../core/run/players.ts';
import { oneLine } from '../../messages/quote.ts';
import { argumentsText, movesOf, type AgentReply } from './moves.ts';

/** What a program's agent is given for each of the customer's messages. */
export interface AgentInput extends AgentTurn {
  runId: string;
  /** The customer's latest message. It is the last of `messages` too. */
  message: string;
  /** Runs a tool on this run's database. A refusal is a result, and is never thrown. */
  call(tool: string, args?: unknown): Promise<Json>;
  /** One array for the whole run, for the agent to keep its own history in. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each SDK has its own type of message
  memory: any[];
  /** It is aborted when the run is over. */
  signal: AbortSignal;
}

export type AgentFunction = (input: AgentInput) => AgentReply | Promise<AgentReply>;

const TURN_IS_OVER = { error: 'turn_is_over', message: 'The turn is over, and this call was not run.' };
/** After this many, a call that is not run gets no answer at all. That stops a loop which ignores errors. */
const REFUSALS_ANSWERED = 20;

interface Asked extends Call {
  answer(result: Json): void;
}

const problemOf = (error: unknown): Problem =>
  error instanceof RehearsalError
    ? error.problem
    : { code: 'agent_failed', detail: oneLine(error instanceof Error ? error.message : String(error), 500) };

/**
 * A program's agent in one run. The run asks for one message at a time, while the program's function goes on across
 * them: each batch of its calls is a message, and so is its reply. So the run's limits and faults hold for it as for any agent.
 */
class OwnAgent {
  private readonly agent: AgentFunction;
  private readonly runId: string;
  private readonly timeout: number;
  private readonly memory: unknown[] = [];
  private readonly over = new AbortController();
  /** Calls that wait to be run, and those whose results the next turn brings. */
  private waiting: Asked[] = [];
  private running: Asked[] = [];
  /** The messages of a reply that the run has not yet taken. */
  private moves: AgentMove[] = [];
  private isWorking = false;
  private mayCall = true;
  private failure: Problem | undefined;
  private refusals = 0;
  private wake = (): void => {};

  constructor(agent: AgentFunction, runId: string, timeout: number) {
    [this.agent, this.runId, this.timeout] = [agent, runId, timeout];
  }

  async move(turn: AgentTurn): Promise<AgentMove> {
    const began = performance.now();
    const last = turn.messages.at(-1);
    const results = last?.role === 'agent' ? last.calls : [];
    this.mayCall = !turn.closing;
    for (const [index, { answer }] of this.running.splice(0).entries()) answer(asValue(results[index]!.result));
    if (turn.closing) {
      this.refuseWaiting();
      this.moves = this.moves.slice(-1);
    }
    if (!this.isWorking && !this.hasNews) this.start(turn);
    await this.news(turn.signal);
    const ms = Math.round(performance.now() - began);
    if (this.waiting.length === 0 && this.failure) throw new RehearsalError(this.failure);
    if (this.waiting.length === 0) return { ms, ...this.moves.shift() };
    this.running = this.waiting.splice(0);
    return { ms, calls: this.running.map(({ tool, args }) => ({ tool, args })) };
  }

  close(): void {
    this.over.abort();
    this.waiting.push(...this.running.splice(0));
    this.refuseWaiting();
  }

  private get hasNews(): boolean {
    return this.failure !== undefined || this.waiting.length + this.moves.length > 0;
  }

  private start(turn: AgentTurn): void {
    let isOpen = true;
    const call: AgentInput['call'] = (tool, args) =>
      new Promise((answer) => {
        const asked = { tool: String(tool), args: argumentsText(args), answer };
        if (!isOpen) this.failure ??= { code: 'call_after_turn', name: asked.tool };
        else if (this.waiting.length >= LIMITS.callsAtOnce) this.failure ??= { code: 'too_many_calls' };
        if (this.failure || !this.mayCall || this.over.signal.aborted) this.refuse(asked);
        else this.waiting.push(asked);
        this.wake();
      });
    const message = turn.messages.findLast(({ role }) => role === 'customer')?.text ?? '';
    const input = { ...turn, runId: this.runId, message, call, memory: this.memory, signal: this.over.signal };
    const work = async (): Promise<void> => {
      try {
        this.moves = movesOf(await this.agent(input));
      } catch (error) {
        this.failure ??= problemOf(error);
      }
      isOpen = this.isWorking = false;
      this.wake();
    };
    this.isWorking = true;
    void work();
  }

  /** Waits until the agent has called, replied or failed. */
  private async news(signal: AbortSignal | undefined): Promise<void> {
    const giveUp = (): void => {
      this.failure ??= { code: 'agent_silent', name: String(this.timeout) };
      this.wake();
    };
    const timer = setTimeout(giveUp, Math.min(this.timeout * 1000, 2 ** 31 - 1));
    signal?.addEventListener('abort', giveUp);
    if (signal?.aborted) giveUp();
    while (!this.hasNews) await new Promise<void>((resolve) => (this.wake = resolve));
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  }

  private refuseWaiting(): void {
    for (const asked of this.waiting.splice(0)) this.refuse(asked);
  }

  private refuse({ answer }: Asked): void {
    if (this.refusals++ < REFUSALS_ANSWERED) answer(TURN_IS_OVER);
  }
}

const asValue = (result: string): Json => (/^[[{]/.test(result) ? (tryParseJson(result) ?? result) : result);

/** The agent of one run. `timeout` is how many seconds it may go without a call or a reply. */
export function ownAgent(
  agent: AgentFunction,
  runId: string,
  timeout: number = LIMITS.agentSeconds,
): Required<Pick<Players, 'agent' | 'close'>> {
  const own = new OwnAgent(agent, runId, timeout);
  return { agent: (turn) => own.move(turn), close: () => own.close() };
}
