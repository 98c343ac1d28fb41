import { toProblem, type Problem } from '../core/problem.ts';
import type { Players, Role } from '../core/run/players.ts';

/** Why a suite stopped by itself: the provider of a role would have failed every further run. */
export interface Pause {
  role: Role;
  problem: Problem;
  /** The run that met the problem. Absent when no request was sent. */
  runId?: string;
}

/** Troubles of an account or a connection, which say nothing about a run. A rate limit gets here once it has outlasted the retries. */
const PAUSING: Problem['code'][] = ['no_key', 'wrong_key', 'no_credit', 'unreachable', 'rate_limited'];

/** The same players. Before one fails with a trouble that every run would meet, `onPause` is called. */
export function pausing({ customer, agent, judge }: Players, onPause: (pause: Pause) => Promise<void>): Players {
  const watched =
    <Turn, Move>(role: Role, player: (turn: Turn) => Move) =>
    async (turn: Turn): Promise<Awaited<Move>> => {
      try {
        return await player(turn);
      } catch (error) {
        const problem = toProblem(error);
        if (PAUSING.includes(problem.code)) await onPause({ role, problem });
        throw error;
      }
    };
  return {
    customer: customer && watched('customer', customer),
    agent: agent && watched('agent', agent),
    judge: judge && watched('judge', judge),
  };
}
