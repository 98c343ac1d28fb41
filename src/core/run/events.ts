import type { Call } from '../domain/call.ts';
import { MARKERS, type End, type Marker } from '../domain/ends.ts';
import type { DomainRef } from '../domain/domain.ts';
import type { JsonObject } from '../json.ts';
import type { Lang } from '../lang.ts';
import type { Problem } from '../problem.ts';
import type { Scenario } from '../scenario/scenario.ts';

export const AUTHOR_KINDS = ['person', 'script', 'rules', 'model', 'reference', 'function', 'log'] as const;

/** Who wrote a message, or who is chosen to play a role. A model or a rule agent has a name. */
export interface Author {
  kind: (typeof AUTHOR_KINDS)[number];
  name?: string;
}

export interface Usage {
  input: number;
  output: number;
}

export interface Authored {
  by: Author;
  usage?: Usage;
  ms?: number;
  /** The context window that the model's server reported, in tokens. */
  window?: number;
  /** The model ran into its output limit. */
  cutOff?: boolean;
  /** Request parameters that the provider refused, and what was sent instead: `null` for nothing. */
  adjusted?: JsonObject;
}

interface Said extends Authored {
  /** What a person has pinned to this step. No player, judge or scorer sees it. */
  note?: string;
  /** What a provider wants sent back with this message. It never enters a link or an export. */
  opaque?: JsonObject;
}

export interface CustomerEvent extends Said {
  type: 'customer';
  /** Without the marker. */
  text: string;
  marker?: Marker;
  /** A message with calls keeps the turn. The agent sees neither them nor its text. */
  calls: Call[];
}

export interface AgentEvent extends Said {
  type: 'agent';
  text: string;
  calls: Call[];
  /** What the model thought first, as far as its provider shows it. It is never said, and never enters a link or an export. */
  reasoning?: string;
}

export interface SettingsEvent {
  type: 'settings';
  /** The whole of the settings from here on. */
  settings: RunSettings;
}

export const SCORE_VALUES = ['C', 'P', 'I', 'skipped', 'error'] as const;
export type ScoreValue = (typeof SCORE_VALUES)[number];

export interface StoredScore {
  value: ScoreValue;
  explanation?: string;
  /** The words that the judge was asked about. Its `skipped` means that it cannot tell. */
  asked?: string;
  /** Where the judge says a breach shows: the number of a message in its transcript, and words from it. */
  message?: number;
  quote?: string;
}

/** Scores that no replay can give: the judge's answer, or what a program's own scorers gave. They lapse if the run goes on. */
export interface ScoreEvent extends Authored {
  type: 'score';
  source: 'judge' | 'program';
  /** By name. One request may answer several criteria. */
  scores: Record<string, StoredScore>;
  /** A digest of the conversation that the judge read. */
  about?: string;
  /** Why the judge left a question open. */
  problem?: Problem;
}

export interface EndEvent {
  type: 'end';
  end: End;
  problem?: Problem;
  /** What a reply that could not be used has cost. */
  usage?: Usage;
}

export type MessageEvent = CustomerEvent | AgentEvent;
export type RunEvent = MessageEvent | SettingsEvent | ScoreEvent | EndEvent;

export const REASONING_EFFORTS = ['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'] as const;
export type ReasoningEffort = (typeof REASONING_EFFORTS)[number];

/** Endpoints and keys are not settings of a run: they never leave the device. */
export interface RunSettings {
  customer: Author;
  agent: Author;
  judge?: Author;
  lang: Lang;
  /** An edited system prompt, in place of the domain's policy. */
  prompt?: string;
  /** In place of the scenario's persona. */
  persona?: string;
  /** In place of the scenario's signed-in customer. */
  signedIn?: string;
  maxTurns?: number;
  /** The agent's. */
  temperature?: number;
  /** The agent's. Without it, the model's own default applies. */
  reasoningEffort?: ReasoningEffort;
  /** In place of the window that the model's server reports. */
  contextWindow?: number;
  /** The built-in scorers that apply, by name. The rest are skipped, but for the judge's. Without it, all apply. */
  scorers?: string[];
}

/** What a suite was meant to play, so that an export of a part of it can be resumed. */
export interface SuitePlan {
  name: string;
  /** How many runs it has, played or not. */
  total: number;
  /** The labels of its agent configurations. The first is the baseline. */
  configs: string[];
  concurrency?: number;
  tokenBudget?: number;
}

/** All that is stored of a conversation. Results, states, hashes and scores come from replaying it. */
export interface Run {
  id: string;
  domain: DomainRef;
  scenario: Scenario;
  /** As at the start; settings events change them. */
  settings: RunSettings;
  events: readonly RunEvent[];
  /** It was begun when whole numbers were always integers, and the maths functions were sql.js's. Its hash needs those. */
  oldArithmetic?: boolean;
  trial?: number;
  /** A name that the user gave it. */
  name?: string;
  /** The label of the agent configuration that played it, where several are compared. */
  config?: string;
  /** The reward that an imported result file gave it. Shown beside ours, never used. */
  recordedReward?: number;
  /** Whether each part of that reward held, by the scorer that stands for it. */
  recordedParts?: Record<string, boolean>;
  /** The parts that the file's maker is known to get wrong. A difference there is no disagreement. */
  doubtedParts?: string[];
  /** The final hash that a link or an export claims. */
  claimedHash?: string;
  /** When it was last played, in ISO 8601. It is in an export, and not in a link. */
  date?: string;
  /** The suite that it belongs to. It is in an export, and not in a link. */
  suite?: SuitePlan;
}

export function isMessage(event: RunEvent): event is MessageEvent {
  return event.type === 'customer' || event.type === 'agent';
}

/** `crypto.randomUUID` is missing on a plain-http address. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

const WRITTEN_MARKER = new RegExp(`###[ \\t]*(${MARKERS.join('|')})[ \\t]*###`, 'g');

export function splitMarker(text: string): { text: string; marker?: Marker } {
  const written = Array.from(text.matchAll(WRITTEN_MARKER), ([, name]) => name);
  const marker = MARKERS.find((name) => written.includes(name));
  if (!marker) return { text };
  return { text: text.replace(WRITTEN_MARKER, '').trim(), marker };
}

/** A customer's message as it would be typed. */
export function withMarker({ text, marker }: Pick<CustomerEvent, 'text' | 'marker'>): string {
  return [text, marker && `###${marker}###`].filter(Boolean).join(' ');
}

export function currentSettings(run: Pick<Run, 'settings' | 'events'>): RunSettings {
  return run.events.findLast((event) => event.type === 'settings')?.settings ?? run.settings;
}

export function totalUsage(events: readonly (RunEvent | Authored)[]): Usage {
  const total = { input: 0, output: 0 };
  for (const event of events) {
    if (!('usage' in event) || !event.usage) continue;
    total.input += event.usage.input;
    total.output += event.usage.output;
  }
  return total;
}

/** The agent's calls. */
export function callsOf({ events }: Pick<Run, 'events'>): Call[] {
  return events.flatMap((event) => (event.type === 'agent' ? event.calls : []));
}
