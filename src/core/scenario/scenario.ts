import type { PolicyCheck } from '../domain/checks.ts';
import type { Call, Fault } from '../domain/call.ts';
import type { End } from '../domain/ends.ts';
import { domainId } from '../domain/ref.ts';
import { domainName } from '../domain/versions.ts';
import { isObject, jsonEqual, type Json, type JsonObject } from '../json.ts';
import type { Lang } from '../lang.ts';

export const MODES = ['strict', 'unordered', 'subset', 'subset_ordered', 'set'] as const;
export type Mode = (typeof MODES)[number];

export function eachMode<Value>(make: (mode: Mode) => Value): Record<Mode, Value> {
  return Object.fromEntries(MODES.map((mode) => [mode, make(mode)])) as Record<Mode, Value>;
}

export const REWARD_PARTS = ['end_state', 'assertions', 'actions_taken', 'includes', 'criteria'] as const;
export type RewardPart = (typeof REWARD_PARTS)[number];

export const DEFAULT_MODE: Mode = 'subset_ordered';
export const DEFAULT_DOMAIN = 'shop';
export const DEFAULT_TARGET_TURNS = 4;

/** Text to look for. A list means any one of its entries. */
export type Phrase = string | string[];

/** What a reply must hold, or must not. */
export type Output = Phrase | { regex: string };

export function isRegex(entry: unknown): entry is { regex: string } {
  return isObject(entry) && typeof entry.regex === 'string';
}

export interface CallPattern {
  tool: string;
  args_match?: JsonObject;
}

export interface ExpectedCall extends CallPattern {
  /** It may be left out. */
  optional?: boolean;
  /** It may have no argument that `args_match` does not list. */
  exact?: boolean;
  before?: string[];
  same?: string[];
}

export interface ExpectedToolCall extends CallPattern {
  occurrence?: number;
  match_mode?: 'partial' | 'exact';
}

export interface Confirmation {
  tool: string;
  said?: Phrase;
  answer?: Phrase;
}

export interface ExpectedTrajectory {
  mode?: Mode;
  calls?: ExpectedCall[];
  /** The only tools that may be called, beside those of `calls`. */
  allowed?: string[];
  forbidden?: CallPattern[];
  confirm?: Confirmation[];
}

export interface ExpectedDbDelta {
  changes?: JsonObject;
  forbidden?: JsonObject;
  exclusive?: boolean;
}

export interface Action {
  tool: string;
  args?: JsonObject;
  /** The arguments on which `actions_taken` compares. By default, those of the call that was made. */
  compare?: string[];
}

export function callOf({ tool, args = {} }: Action): Call {
  return { tool, args: JSON.stringify(args) };
}

/** What must be true of the state at the end, by one of the domain's assertions. */
export interface ExpectedAssertion {
  name: string;
  args?: JsonObject;
  /** By default, that it holds. */
  expect?: boolean;
}

/** A run that passes one of these fails. Both count the agent's alone. */
export interface RunLimits {
  calls?: number;
  tokens?: number;
}

/** With `when` it waits for a reply that holds the phrase. With `do` the customer makes those calls, and then speaks. */
export type ScriptLine = string | { when?: Phrase; do?: Action[]; say: string };

/** What only the customer sees. */
export interface CustomerBrief {
  instruction?: string;
  knownInfo?: string;
  unknownInfo?: string;
  /** A persona's id, or free text. */
  persona?: string;
}

export interface Scenario {
  id: string;
  title?: string;
  domain?: string;
  lang?: Lang;
  tags?: string[];
  scenario?: CustomerBrief;
  script?: ScriptLine[];
  setup?: JsonObject;
  /** Calls that are made after `setup`, and that no player sees. */
  prepare?: Action[];
  /** The only ones of the customer's tools that are offered. */
  customerTools?: string[];
  faults?: Fault[];
  actions?: Action[];
  /** Further references beside `actions`. Any one of them is right. */
  alternatives?: Action[][];
  outputs?: Output[];
  forbiddenOutputs?: (Output | { path: string })[];
  expectedToolCalls?: ExpectedToolCall[];
  expectedTrajectory?: ExpectedTrajectory;
  expectedDbDelta?: ExpectedDbDelta;
  assertions?: ExpectedAssertion[];
  /** The scorers that make up `reward`, and alone decide. */
  rewardBasis?: RewardPart[];
  /** The id of the customer who is signed in. The agent is told, and a policy check's query gets it as `:customer`. */
  signedIn?: string;
  /** The ids of the domain's policy checks that do not hold here. */
  waive?: string[];
  /** Policy checks of its own, beside the domain's. */
  checks?: PolicyCheck[];
  /** Sentences for the judge to answer. Until it has, the run cannot pass. */
  criteria?: string[];
  expectedEnd?: End;
  limits?: RunLimits;
  maxTurns?: number;
  targetTurns?: number;
  hashIgnore?: string[];
  metadata?: Json;
}

/** The parts of a scenario that its replay needs. Under other ones, the same calls may give other results or breaches. */
export type Stage = Pick<Scenario, 'setup' | 'prepare' | 'faults' | 'signedIn' | 'waive' | 'checks'>;

export function sameStage(a: Stage, b: Stage): boolean {
  const whole = ({ setup = {}, prepare = [], faults = [], signedIn, waive = [], checks = [] }: Stage): Stage => ({
    setup,
    prepare,
    faults,
    signedIn,
    waive,
    checks,
  });
  return a === b || sameScenario(whole(a), whole(b));
}

/** Its `actions`, then each of its `alternatives`. */
export function referencePlans({ actions, alternatives = [] }: Scenario): Action[][] {
  return actions ? [actions, ...alternatives] : [];
}

/** The criteria that the verdict waits for. Those outside a `rewardBasis` are advice. */
export function decidingCriteria({ criteria = [], rewardBasis }: Scenario): string[] {
  return !rewardBasis || rewardBasis.includes('criteria') ? criteria : [];
}

/** Its title, or else the start of what the customer wants. */
export function titleOf({ title, scenario }: Pick<Scenario, 'title' | 'scenario'>): string | undefined {
  const wish = scenario?.instruction || undefined;
  return title ?? (wish && wish.length > 80 ? `${[...wish].slice(0, 80).join('')}…` : wish);
}

/** The name of the domain that a scenario is played on. */
export function domainNameOf({ domain }: Pick<Scenario, 'domain'>): string {
  return domainName(domain ?? DEFAULT_DOMAIN);
}

/** Which scenario this is, as in `shop/en/A-01`. Its edits and its domain's versions share the key, and its translations do not. */
export function scenarioKey(scenario: Pick<Scenario, 'id' | 'domain' | 'lang'>): string {
  return `${domainId(domainNameOf(scenario))}/${scenario.lang ?? 'en'}/${scenario.id}`;
}

/** The key that a scenario shares with its edits alone. Checks written for one version of a domain do not fit another. */
export function editKey(scenario: Pick<Scenario, 'id' | 'domain' | 'lang'>): string {
  return `${domainNameOf(scenario)}/${scenario.lang ?? 'en'}/${scenario.id}`;
}

/** Whether two scenarios, or the same parts of two, have equal content, in whatever order their keys stand. */
export function sameScenario(a: Partial<Scenario>, b: Partial<Scenario>): boolean {
  const written = (scenario: Partial<Scenario>): Json => JSON.parse(JSON.stringify(scenario)) as Json;
  return a === b || jsonEqual(written(a), written(b));
}

/** The scenario as it has to be written to be played on this domain. */
export function onDomain(scenario: Scenario, domain: string): Scenario {
  return domainName(domain) === domainNameOf(scenario) ? scenario : { ...scenario, domain };
}
