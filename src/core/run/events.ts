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
  /** The model ran into its output limit. */
  cutOff?: boolean;
  /** Request parameters that the provider refused, and what was sent instead: `null` for nothing. */
  adjusted?: JsonObject;
}

export interface CustomerEvent extends Authored {
  type: 'customer';
  /** Without the marker. */
  text: string;
  marker?: Marker;
}

export interface AgentEvent extends Authored {
  type: 'agent';
  text: string;
  calls: Call[];
  /** What a provider wants sent back with this message. It never enters a link or an export. */
  opaque?: JsonObject;
}

export interface SettingsEvent {
  type: 'settings';
  /** The whole of the settings from here on. */
  settings: RunSettings;
}

export interface JudgeEvent extends Authored {
  type: 'judge';
  /** Absent when the judge failed; `problem` then says why. */
  adheres?: boolean;
  reason?: string;
  problem?: Problem;
}

export interface EndEvent {
  type: 'end';
  end: End;
  problem?: Problem;
}

export type MessageEvent = CustomerEvent | AgentEvent;
export type RunEvent = MessageEvent | SettingsEvent | JudgeEvent | EndEvent;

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
  maxTurns?: number;
  /** The agent's. */
  temperature?: number;
  contextWindow?: number;
}

/** All that is stored of a conversation. Results, states, hashes and scores come from replaying it. */
export interface Run {
  id: string;
  domain: DomainRef;
  scenario: Scenario;
  /** As at the start; settings events change them. */
  settings: RunSettings;
  events: readonly RunEvent[];
  trial?: number;
  /** A name that the user gave it. */
  name?: string;
  /** The label of the agent configuration that played it, where several are compared. */
  config?: string;
  /** The reward that an imported result file gave it. Shown beside ours, never used. */
  recordedReward?: number;
  /** The final hash that a link or an export claims. */
  claimedHash?: string;
}

export function isMessage(event: RunEvent): event is MessageEvent {
  return event.type === 'customer' || event.type === 'agent';
}

/** `crypto.randomUUID` is missing on a plain-http address. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

export function splitMarker(text: string): { text: string; marker?: Marker } {
  const marker = MARKERS.find((name) => text.includes(`###${name}###`));
  if (!marker) return { text };
  return { text: MARKERS.reduce((rest, name) => rest.replaceAll(`###${name}###`, ''), text).trim(), marker };
}

/** A customer's message as it would be typed. */
export function withMarker({ text, marker }: Pick<CustomerEvent, 'text' | 'marker'>): string {
  return [text, marker && `###${marker}###`].filter(Boolean).join(' ');
}

export function currentSettings(run: Pick<Run, 'settings' | 'events'>): RunSettings {
  return run.events.findLast((event) => event.type === 'settings')?.settings ?? run.settings;
}

export function totalUsage(events: readonly RunEvent[]): Usage {
  const total = { input: 0, output: 0 };
  for (const event of events) {
    if (!('usage' in event) || !event.usage) continue;
    total.input += event.usage.input;
    total.output += event.usage.output;
  }
  return total;
}

export function callsOf({ events }: Pick<Run, 'events'>): Call[] {
  return events.flatMap((event) => (event.type === 'agent' ? event.calls : []));
}
