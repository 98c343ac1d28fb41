import { groupBy } from '../../../core/group.ts';
import type { Lang } from '../../../core/lang.ts';
import type { Finding, FindingKind } from '../../../core/scorers/score.ts';
import { causeText } from '../../../messages/plain.ts';
import { causesOnShow, isBroken } from '../../session/causes.ts';
import type { Shown } from '../../session/state.ts';
import type { Fault } from './EventView.tsx';

/** In other findings, `field` is a column or a rule's own. */
const ABOUT_AN_ARGUMENT: FindingKind[] = ['argument_differs', 'argument_extra', 'call_forbidden'];

/** Gives what `make` gives for an event's findings, as JSON. */
function byEvent(findings: Finding[], make: (finding: Finding) => unknown): (event: number) => string | undefined {
  const groups = groupBy(findings, ({ event }) => String(event));
  return (event) => JSON.stringify(groups.get(String(event))?.map(make));
}

/** Gives what the checks have to say about an event, as the props of its view. */
export function marksIn(
  shown: Shown,
  lang: Lang,
): (event: number) => { faults?: string; quotes?: string; breaks?: string } {
  const { deciders, scores } = shown.view;
  const faults = byEvent(
    deciders.flatMap((name) => scores[name]!.findings).filter(({ status }) => status === 'broken'),
    ({ kind, call, field }): Fault => [call ?? null, (ABOUT_AN_ARGUMENT.includes(kind) && field) || null],
  );
  const quotes = byEvent(
    Object.values(scores).flatMap(({ findings }) => findings.filter(({ quote, call }) => quote && call === undefined)),
    ({ quote }) => quote,
  );
  const breaks = byEvent(
    causesOnShow(shown)
      .filter(isBroken)
      .map(({ lead }) => lead),
    (lead) => causeText(lead, lang),
  );
  return (event) => ({ faults: faults(event), quotes: quotes(event), breaks: breaks(event) });
}
