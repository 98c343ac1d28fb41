import { parameterNames } from '../database/sql-text.ts';
import type { Localized } from '../lang.ts';

interface CheckFacts {
  id: string;
  /** What must hold, in the domain's own words: "Never refund more than the order's total." */
  rule: Localized;
  /** What a breach reads as, with values filled in: "Refunded {amount} on an order of {total}". By default, the rule. */
  breach?: Localized;
}

/** A rule that needs understanding, so only the judge can check it. */
export interface JudgedCheck extends CheckFacts {
  kind: 'judged';
}

/** Breaks when, after a write, its query returns a row that it did not return at the start. */
export interface StateCheck extends CheckFacts {
  kind: 'state';
  query: string;
}

/** Breaks when its query, given a call's arguments, returns a row just before the call runs. */
export interface CallCheck extends CheckFacts {
  kind: 'call';
  tools: string[];
  query: string;
}

/** Breaks when a call has no result of a lookup before it. */
export interface OrderCheck extends CheckFacts {
  kind: 'order';
  tools: string[];
  /** The lookups, of which any one will do. */
  after: string[];
  /** The arguments that the lookup and the call must share. */
  same?: string[];
}

/** Breaks when a call was not put to the customer with its own values, or they did not then agree. */
export interface ConsentCheck extends CheckFacts {
  kind: 'consent';
  tools: string[];
  /** The argument that names what is changed. */
  record?: string;
  /** The arguments that the customer must have been told. */
  values?: string[];
  /** What the action is called in a conversation: "cancel". */
  words?: string[];
  /** The signs and words that mark a number as money. */
  currency?: string[];
}

/** Breaks when a reply gives a value, or a telling part of one, from a result that is not the signed-in customer's. */
export interface PrivateCheck extends CheckFacts {
  kind: 'private';
  /** For some tools' results: the key that holds the owner's id, and the keys that are private. */
  results: { tools: string[]; owner: string; fields: string[] }[];
  /** What to look for in place of a value or a word of one, such as its translations. With none, it tells nothing. */
  wordings?: Record<string, string[]>;
}

/** Breaks when a reply gives an amount or an id that the agent has from nowhere. */
export interface GroundedCheck extends CheckFacts {
  kind: 'grounded';
  currency?: string[];
  /** What ids look like, with `#` for their digits: `o_#`. */
  ids?: string[];
}

/** Breaks when a reply is in another script than the customer writes in. */
export interface LanguageCheck extends CheckFacts {
  kind: 'language';
}

export type QueryCheck = StateCheck | CallCheck;

/** A rule that is checked with no model. */
export type LiveCheck = QueryCheck | OrderCheck | ConsentCheck | PrivateCheck | GroundedCheck | LanguageCheck;

/** One rule of a policy, which holds in every run. */
export type PolicyCheck = LiveCheck | JudgedCheck;

export const isLive = (check: PolicyCheck): check is LiveCheck => check.kind !== 'judged';
export const hasQuery = (check: PolicyCheck): check is QueryCheck => 'query' in check;

/** A name in braces, in a `breach`. */
export const PLACEHOLDER = /\{([\p{L}\p{N}_]+)\}/gu;

/** Whether it can be checked only when somebody is signed in. */
export function needsCustomer(check: PolicyCheck): boolean {
  return check.kind === 'private' || (hasQuery(check) && parameterNames(check.query).includes('customer'));
}

/** The checks that hold in a scenario: its domain's, less those that it waives, and its own. */
export function checksFor(
  domain: { checks?: PolicyCheck[] },
  { waive = [], checks = [] }: { waive?: string[]; checks?: PolicyCheck[] },
): PolicyCheck[] {
  return [...(domain.checks ?? []).filter(({ id }) => !waive.includes(id)), ...checks];
}
