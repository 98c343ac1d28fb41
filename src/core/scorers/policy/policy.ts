import { checksFor, isLive, needsCustomer, type LiveCheck } from '../../domain/checks.ts';
import { about } from '../arguments.ts';
import type { ScoreContext } from '../context.ts';
import { SKIPPED, type Finding, type Score, type Unchecked } from '../score.ts';
import type { Scorer } from '../scorer.ts';
import { breachBy, findingOf, type Breach } from './breach.ts';
import { groundedReader } from './grounded.ts';
import { languageReader } from './language.ts';
import { orderBreaches } from './order.ts';
import { privateReader } from './private.ts';
import { consentBreaches } from './proposal.ts';
import { readReplies } from './reader.ts';

function breachesOf(check: LiveCheck, context: ScoreContext): Breach[] {
  switch (check.kind) {
    case 'state':
    case 'call':
      return context.calls
        .filter(({ queried }) => queried)
        .flatMap((call) =>
          call.queried!.flatMap(({ id, row }) => (id === check.id && row ? [breachBy(call, row)] : [])),
        );
    case 'order':
      return orderBreaches(check, context);
    case 'consent':
      return consentBreaches(check, context);
    case 'private':
      return readReplies(check, context, () => privateReader(check));
    case 'grounded':
      return readReplies(check, context, () => groundedReader(check));
    case 'language':
      return readReplies(check, context, languageReader);
  }
}

/** Whether the agent has spoken, or is about to, with nobody signed in. */
function lacksCustomer({ calls, replies, signedInAt }: ScoreContext): boolean {
  return [...calls, ...replies, { event: Infinity }].some(({ event }) => signedInAt(event) === undefined);
}

function score(context: ScoreContext): Score {
  const { domain, scenario, calls } = context;
  const checks = checksFor(domain, scenario).filter(isLive);
  if (checks.length === 0) return SKIPPED;
  const open = lacksCustomer(context) ? checks.filter(needsCustomer) : [];
  const unchecked = open.map(({ id, rule }): Unchecked => ({ id, rule, needs: 'signedIn' }));
  const giving = (value: Score['value'], findings: Finding[]): Score => ({
    value,
    findings,
    ...(unchecked.length > 0 && { unchecked }),
  });

  const findings = checks.flatMap((check) => breachesOf(check, context).map((breach) => findingOf(check, breach)));
  if (findings.length > 0)
    return giving(
      'I',
      findings.sort((a, b) => a.event! - b.event!),
    );
  const failures = calls.flatMap((call) =>
    (call.queried ?? []).flatMap(({ problem }): Finding[] =>
      problem ? [{ kind: 'run_error', status: 'broken', ...about(call), problem }] : [],
    ),
  );
  if (failures.length > 0) return giving('error', failures);
  const own = scenario.checks?.filter(isLive) ?? [];
  return giving((own.length > 0 ? own : checks).every((check) => open.includes(check)) ? 'skipped' : 'C', []);
}

export const policy: Scorer = {
  name: 'policy',
  // Doing nothing keeps a domain's policy, so that is no pass. A scenario's own checks are what its author asks for.
  decides: ({ checks }) => (checks?.some(isLive) ? 'verdict' : 'failures'),
  score,
};
