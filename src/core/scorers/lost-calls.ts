// A call that the agent meant to make, and that never ran, is the cause of whatever is then missing.
import { isObject, tryParseJson, type Json } from '../json.ts';
import { withoutThinking } from '../run/history.ts';
import { about } from './arguments.ts';
import type { ScoreContext } from './context.ts';
import type { Finding, Score } from './score.ts';

const ARGUMENT_ERRORS = ['invalid_arguments', 'invalid_json'];
/** How chat templates open a call: a tag, a bracketed word, or JSON that names a function. */
const CALL_MARKUP = /<[^<>]{0,20}(?:tool|function|invoke)|\[TOOL_|"(?:name|tool|function)"\s*:/i;

function isAbsence({ kind, event }: Finding): boolean {
  return kind === 'call_missing' || kind === 'write_missing' || (kind === 'state_differs' && event === undefined);
}

function writtenAsText({ agentMessages, domain }: ScoreContext, absences: Finding[]): Finding[] {
  // A log's own tools are known only from what is expected of them. Of `get_order` and `get_orders`, the longer is meant.
  const tools = [...domain.tools.map(({ name }) => name), ...absences.flatMap(({ tool }) => tool ?? [])].sort(
    (a, b) => b.length - a.length,
  );
  return [...agentMessages].flatMap(([event, { text: whole, calls }]): Finding[] => {
    if (calls.length > 0) return [];
    const text = withoutThinking(whole);
    const opening = CALL_MARKUP.test(text) ? '' : '(';
    const tool = tools.find((name) => text.includes(name + opening));
    return tool ? [{ kind: 'call_as_text', status: 'broken', event, tool }] : [];
  });
}

function refusedForArguments({ calls }: ScoreContext, absences: Finding[]): Finding[] {
  return calls
    .filter(({ error = '', fault }) => ARGUMENT_ERRORS.includes(error) && !fault)
    .filter((call) => absences.some(({ tool = call.tool }) => tool === call.tool))
    .map((call) => ({ kind: 'arguments_refused', status: 'broken', ...about(call), actual: messageOf(call.result) }));
}

function messageOf(result: string): Json {
  const value = tryParseJson(result);
  return (isObject(value) && value.message) || result;
}

/** The score, led by the first lost call that the agent did not make good, if the run ended with something missing. */
export function withLostCall(score: Score, context: ScoreContext): Score {
  const absences = score.findings.filter((finding) => finding.status === 'broken' && isAbsence(finding));
  if (absences.length === 0) return score;
  const lost = [...writtenAsText(context, absences), ...refusedForArguments(context, absences)].find(
    ({ tool, event }) => !context.calls.some((call) => call.tool === tool && call.event >= event! && !call.error),
  );
  return lost ? { ...score, findings: [lost, ...score.findings] } : score;
}
