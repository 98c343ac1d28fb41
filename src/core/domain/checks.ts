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

/** One rule of a policy, which holds in every run. */
export type PolicyCheck = JudgedCheck;

/** The checks that hold in a scenario: its domain's, less those that it waives, and its own. */
export function checksFor(
  domain: { checks?: PolicyCheck[] },
  { waive = [], checks = [] }: { waive?: string[]; checks?: PolicyCheck[] },
): PolicyCheck[] {
  return [...(domain.checks ?? []).filter(({ id }) => !waive.includes(id)), ...checks];
}
