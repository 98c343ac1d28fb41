import { checksFor } from '../../core/domain/checks.ts';
import { causesOf, type Cause } from '../../core/view/causes.ts';
import type { RunView } from '../../core/view/view.ts';
import type { Shown } from './state.ts';

const known = new WeakMap<RunView, Cause[]>();

/** The causes at the step on show. The headline, the chat and the checks tell the same ones. */
export function causesOnShow({ view, domain, run }: Shown): Cause[] {
  if (!known.has(view)) known.set(view, causesOf(view, checksFor(domain, run.scenario)));
  return known.get(view)!;
}

export const isBroken = ({ lead }: Cause): boolean => lead.status === 'broken';
