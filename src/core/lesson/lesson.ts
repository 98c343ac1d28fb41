import type { JsonObject } from '../json.ts';
import type { Lang, Localized } from '../lang.ts';
import type { Action, Scenario } from '../scenario/scenario.ts';

export const LESSON_FORMAT = 'rehearsal-lesson';
export const LESSON_VERSION = 2;
export const AIDS = ['hash', 'trials', 'editor', 'judge'] as const;

/** A message that is already in the conversation when a step begins. */
export type Line = ({ customer: Localized } | { agent?: Localized }) & { calls?: Action[] };

/** An answer to one criterion, written into the lesson. A breach names a message, from 1, and quotes it. */
export interface JudgeAnswer {
  met: boolean;
  reason: Localized;
  message?: number;
  quote?: Localized;
}

/** The run that a step opens. */
export interface LessonStart {
  /** The id of a built-in scenario, or a scenario for each language. */
  scenario: string | Partial<Record<Lang, Scenario>>;
  /** The built-in domain whose set has that id, such as `shop@1`. By default, the shop. */
  set?: string;
  /** Keys that replace the scenario's own. */
  change?: Partial<Scenario>;
  customer?: 'person' | 'script';
  /** `person`, or the name of a rule agent. */
  agent?: string;
  lines?: Line[];
  /** Answers to the scenario's criteria, in their order, in place of a judge's. */
  judge?: JudgeAnswer[];
}

export interface LessonStep {
  task: Localized;
  /** Without it, the step goes on with the run of the step before. */
  start?: LessonStart;
  /** A small tool to show beside the task. */
  aid?: (typeof AIDS)[number];
  /** Paths into the facts of the run, with the patterns that they must match. */
  goal: JsonObject;
  /** By a path of the goal: what to say when that part is missed. */
  hints?: Record<string, Localized>;
  /** Opens the table of all scorers from the start. */
  scorers?: boolean;
  /** Shown once the goal is met. */
  outcome: Localized;
}

export interface Lesson {
  format: typeof LESSON_FORMAT;
  version: typeof LESSON_VERSION;
  id: string;
  title: Localized;
  intro: Localized;
  predict: { question: Localized; options: Localized[]; answer: number };
  steps: LessonStep[];
  takeaway: Localized;
}
