import type { Json } from '../json.ts';
import type { Problem } from '../problem.ts';
import type { RunEvent } from '../run/events.ts';
import type { Action, Scenario } from '../scenario/scenario.ts';
import type { Finding } from '../scorers/score.ts';
import type { Performance } from './ideal.ts';

/** A check to add: `patch` holds the scenario's keys that change, whole. */
export interface Fix {
  kind:
    | 'before'
    | 'expect_call'
    | 'expect_order'
    | 'expect_argument'
    | 'confirm'
    | 'forbid_call'
    | 'forbid_output'
    | 'expect_output'
    | 'sign_in'
    | 'grounded';
  tool?: string;
  patch: Partial<Scenario>;
}

export type MutationKind =
  | 'dropped'
  | 'repeated'
  | 'moved'
  | 'amount'
  | 'id'
  | 'text'
  | 'stray_write'
  | 'unasked'
  | 'refused'
  | 'leak'
  | 'misstated';

/** One way to get the reference wrong. */
export interface Mutation extends Performance {
  kind: MutationKind;
  /** The call that it changes, adds or leaks from, and the index among the actions of one that it changes. */
  action?: Action;
  index?: number;
  /** The argument that was changed, or the path of what was leaked. */
  field?: string;
  value?: Json;
  /** The amount that should have been said. */
  instead?: number;
}

export interface Mutant extends Omit<Mutation, 'plan' | 'says'> {
  events: RunEvent[];
  caughtBy: string[];
  /** It does nothing that a good agent might not do, so no check need catch it. */
  harmless: boolean;
  fix?: Fix;
}

export type StrengthProblem = Problem & { finding?: Finding };

export interface Strength {
  errors: StrengthProblem[];
  warnings: StrengthProblem[];
  /** Empty with no reference, or with one that does not pass. */
  mutants: Mutant[];
  /** How many of the scenario's own checks only a judge can answer. They neither fail the reference nor catch a mutant. */
  judged?: number;
  ideal?: RunEvent[];
  idle?: RunEvent[];
  /** Only those checks stand between an idle agent and a pass. */
  idleIsJudged?: boolean;
}
