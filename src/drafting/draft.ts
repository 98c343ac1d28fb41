import type { DomainSource } from '../core/domain/source.ts';
import type { JsonObject } from '../core/json.ts';
import type { Lang } from '../core/lang.ts';
import type { Problem } from '../core/problem.ts';
import type { Usage } from '../core/run/events.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import type { StrengthProblem } from '../core/strength/types.ts';

/** How many requests a stage may make after its first. */
export const REPAIRS = 3;
/** The most characters in what a user asks for. */
export const WISH_LENGTH = 50_000;
/** The most scenarios in one draft. */
export const SCENARIOS = 60;

/** A new domain is written and then its scenarios. More for an old one is a single change. */
export type Stage = 'domain' | 'scenarios' | 'change';

/** The domain that more is asked for. */
export interface Base {
  domain: DomainSource;
  scenarios: Scenario[];
}

/** A model's work so far. It is plain data, and the next request follows from it alone, so it can go on after a reload. */
export interface Draft {
  wish: string;
  lang: Lang;
  /** Absent once it has ended. */
  stage?: Stage;
  /** How many replies this stage has had, and whether one of them could be read. */
  replies: number;
  begun: boolean;
  /** What the model has written of the domain, reply by reply. */
  edits: JsonObject[];
  scenarios: JsonObject[];
  /** Why the last reply could not be used. */
  unread?: Problem;
  requests: number;
  repairs: number;
  usage: Usage;
}

export interface ProvedScenario {
  id: string;
  written: JsonObject;
  /** With any check that the strength check added. Absent unless it is sound. */
  scenario?: Scenario;
  problems: StrengthProblem[];
  caught: number;
  survivors: number;
}

export function newDraft(wish: string, lang: Lang, stage: 'domain' | 'change'): Draft {
  const usage = { input: 0, output: 0 };
  return { wish, lang, stage, replies: 0, begun: false, edits: [], scenarios: [], requests: 0, repairs: 0, usage };
}

/** The language to write in: that of the wish, where its script tells. */
export function langOfWish(wish: string): Lang {
  return (wish.match(/\p{Script=Han}/gu)?.length ?? 0) * 20 > wish.length ? 'zh' : 'en';
}
