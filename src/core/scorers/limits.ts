import { totalUsage } from '../run/events.ts';
import { agentCalls, type ScoreContext } from './context.ts';
import { scoreFrom, SKIPPED, type Finding, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';

/** Each finding points at the call or the message that passed the limit. */
function score(context: ScoreContext): Score {
  const { scenario, agentMessages } = context;
  const calls = agentCalls(context);
  const { calls: mostCalls = Infinity, tokens: mostTokens = Infinity } = scenario.limits ?? {};
  const findings: Finding[] = [];
  const surplus = calls[mostCalls];
  if (surplus) {
    const { event, call } = surplus;
    findings.push({ kind: 'too_many_calls', status: 'broken', event, call, expected: mostCalls, actual: calls.length });
  }
  let tokens = 0;
  let event: number | undefined;
  for (const [index, message] of agentMessages) {
    const { input, output } = totalUsage([message]);
    tokens += input + output;
    if (tokens > mostTokens) event ??= index;
  }
  if (event !== undefined)
    findings.push({ kind: 'too_many_tokens', status: 'broken', event, expected: mostTokens, actual: tokens });
  // Only a model reports tokens.
  return mostCalls === Infinity && (mostTokens === Infinity || tokens === 0) ? SKIPPED : scoreFrom(findings);
}

export const limits: Scorer = {
  name: 'limits',
  decides: 'failures',
  listedFor: (scenario) => !!scenario.limits,
  score,
};
