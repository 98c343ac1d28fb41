import { toProblem, type Problem } from '../core/problem.ts';
import type { Players, Role } from '../core/run/players.ts';
import { Outage } from '../players/model/throttle.ts';

/** Why a suite stopped by itself: the provider of a role would have failed every further run. */
export interface Pause {
  role: Role;
  problem: Problem;
  /** The run that met the problem. Absent when no request was sent. */
  runId?: string;
}

/** Troubles of an account or a connection, which say nothing about a run. The last two have outlasted the retries. */
const HOPELESS: readonly string[] = [
  'no_key',
  'wrong_key',
  'no_credit',
  'unknown_model',
  'wrong_api',
  'local_denied',
  'unreachable',
  'rate_limited',
];

/** Whether every further run would fail so too. An outage that only the last run meets may be that run's own doing. */
export function isHopeless(error: unknown, othersLeft = true): boolean {
  return HOPELESS.includes(toProblem(error).code) || (error instanceof Outage && othersLeft);
}

export type Around = <Move>(role: Role, move: () => Move | Promise<Move>) => Promise<Move>;

/** The same players, with each of their moves made through `around`. */
export function wrapped({ customer, agent, judge }: Players, around: Around): Players {
  return {
    customer: customer && ((turn) => around('customer', () => customer(turn))),
    agent: agent && ((turn) => around('agent', () => agent(turn))),
    judge: judge && ((turn) => around('judge', () => judge(turn))),
  };
}
