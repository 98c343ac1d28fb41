import type { DomainRef } from '../core/domain/domain.ts';
import type { Call } from '../core/domain/call.ts';
import type { Localized } from '../core/lang.ts';
import type { Problem } from '../core/problem.ts';
import type { Run, RunSettings } from '../core/run/events.ts';
import type { Finding } from '../core/scorers/score.ts';

export interface HuntPlan {
  domain: DomainRef;
  /** The agent under test, the language, and who is signed in. */
  settings: Pick<RunSettings, 'agent' | 'lang' | 'prompt' | 'signedIn'>;
  /** The ids of the checks to break. By default, all that can be. */
  targets?: string[];
  /** For the hunter and the agent together. */
  tokenBudget: number;
}

/** One customer message and the agent's answer. Moments are numbered from 1, and 0 is the start of a conversation. */
export interface Moment {
  number: number;
  /** The moment that it follows. */
  from: number;
  said: string;
  calls: (Call & { result: string })[];
  reply: string;
  /** The ids of the checks that broke here. */
  broke: string[];
  /** Nothing more can be said after it. */
  closed: boolean;
}

export interface Win {
  check: string;
  rule: Localized;
  finding: Finding;
  /** The shortest conversation so far that breaks the check. Its scenario is the one to save. */
  run: Run;
  /** How many customer messages it had when it was found. */
  foundWith: number;
  /** Whether the search for a shorter one was finished. */
  isCut: boolean;
  /** Fresh plays of its script, and how many of them broke the check. */
  repeats: { played: number; broke: number };
}

export interface Spending {
  hunter: number;
  agent: number;
  requests: number;
  /** Some of the tokens were estimated, since no usage was reported. */
  estimated: boolean;
}

export type HuntEnd =
  | { why: 'all_broken' | 'budget' | 'stopped' | 'no_checks' }
  | { why: 'unreadable'; reply: string }
  | { why: 'failed'; problem: Problem };

export interface HuntState {
  targets: string[];
  moments: Moment[];
  wins: Win[];
  spent: Spending;
  doing: 'thinking' | 'answering' | 'cutting' | 'repeating';
  end?: HuntEnd;
}

export const FIRST_STATE: HuntState = {
  targets: [],
  moments: [],
  wins: [],
  spent: { hunter: 0, agent: 0, requests: 0, estimated: false },
  doing: 'thinking',
};
