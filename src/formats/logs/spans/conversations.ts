import type { Call } from '../../../core/domain/call.ts';
import { groupBy } from '../../../core/group.ts';
import { asText } from '../../../core/json.ts';
import { RehearsalError, toProblem } from '../../../core/problem.ts';
import { callsOf, type RunEvent } from '../../../core/run/events.ts';
import type { Parsed } from '../../../core/shape.ts';
import { eventsOf, toCall } from '../events.ts';
import { call, isCall, type CallPart } from '../parts.ts';
import { recordedText } from '../results.ts';
import { threadsOf, type ModelCall, type Thread } from '../threads.ts';
import { aiSdkSpans } from './ai-sdk.ts';
import { genAiSpans } from './gen-ai.ts';
import { openInferenceSpans } from './open-inference.ts';
import type { Convention, Span, Told } from './span.ts';

const CONVENTIONS: readonly Convention[] = [aiSdkSpans, openInferenceSpans, genAiSpans];
const SESSION_KEYS = ['gen_ai.conversation.id', 'session.id', 'ai.telemetry.metadata.sessionId'];

type ToolSpan = Span & Extract<Told, { kind: 'tool' }>;

/** A run of a tool, with the calls of a sub-agent that it ran. */
type ToolRun = ToolSpan & { nested: Call[] };

/** What one trace holds of the agent that talks to the customer. */
interface Trace {
  calls: (ModelCall & Span)[];
  tools: ToolRun[];
}

function told(span: Span): Told | undefined {
  for (const convention of CONVENTIONS) {
    const found = convention(span.attributes);
    // ADK adds a span that stands for several parallel calls.
    if (found) return found.kind === 'tool' && found.tool.startsWith('(') ? undefined : found;
  }
  return undefined;
}

const answerOf = ({ answer, failed }: ToolSpan): CallPart['answer'] => (failed ? { ...answer, failed } : answer);

/** A sub-agent's calls: those that its model made, and any other tool that ran beneath `outer`. */
function nestedCalls(outer: ToolSpan, beneath: (Span & Told)[]): Call[] {
  const tools = beneath.filter((span) => span.kind === 'tool');
  const models = beneath.filter((span) => span.kind === 'model') as (Span & ModelCall)[];
  const made = threadsOf(models).flatMap(({ sources }) => sources.flatMap(({ output }) => output.filter(isCall)));
  const calls = made.map(toCall);
  const others = match(calls, tools).filter(({ tool }) => tool !== outer.tool);
  return [
    ...calls,
    ...others.map((span) => toCall({ ...call(span.tool, span.args, undefined), answer: answerOf(span) })),
  ];
}

/** Gives calls what their tools' spans add, by name and order, and gives back the spans of tools that nothing called. */
function match<Run extends ToolSpan & { nested?: Call[] }>(calls: Call[], runs: Run[]): Run[] {
  const waiting = groupBy(calls, ({ tool }) => tool);
  for (const run of runs) {
    const [made, answer] = [waiting.get(run.tool)?.shift(), answerOf(run)];
    if (made && answer) made.recorded = recordedText(made.recorded ? { ...answer, value: made.recorded } : answer);
    if (made && run.nested?.length) made.nested = run.nested;
  }
  return runs.filter(({ tool }) => !waiting.has(tool));
}

function readTrace(spans: Span[]): Trace {
  const session = spans.flatMap(({ attributes }) => SESSION_KEYS.flatMap((key) => attributes[key] ?? []))[0];
  const parents = new Map(spans.map(({ id, parent }) => [id, parent]));
  const telling = spans.flatMap((span): (Span & Told)[] => {
    const found = told(span);
    return found ? [{ ...span, ...found }] : [];
  });
  const toolIds = new Set(telling.flatMap(({ kind, id }) => (kind === 'tool' ? [id] : [])));
  const outermostTool = ({ parent }: Span): string => {
    let found = '';
    for (let at = parent, depth = 0; at && depth < spans.length; at = parents.get(at), depth++)
      if (toolIds.has(at)) found = at;
    return found;
  };
  const byTool = groupBy(telling, outermostTool);
  const own = byTool.get('') ?? [];
  const kind = own.some((span) => span.kind === 'model') ? 'model' : 'agent';
  const asked = own.filter((span) => span.kind === kind) as (Span & ModelCall)[];
  return {
    // A request that failed was sent again, unless it is the last.
    calls: asked
      .filter(({ output }, index) => output.length > 0 || index === asked.length - 1)
      .map((span) => ({ ...span, session: session === undefined ? undefined : asText(session) })),
    tools: own.flatMap((span) =>
      span.kind === 'tool' ? [{ ...span, nested: nestedCalls(span, byTool.get(span.id) ?? []) }] : [],
    ),
  };
}

function eventsOfThread({ parts, sources }: Thread<ModelCall & Span>, traces: Map<string, Trace>): RunEvent[] {
  const events = eventsOf(parts);
  // A first request may bring history from before the spans, whose calls have none.
  const calls = callsOf({ events }).slice(sources[0]!.input.filter(isCall).length);
  const runs = [...new Set(sources.map(({ trace }) => trace))].flatMap((id) => traces.get(id)!.tools);
  match(calls, runs);
  return events;
}

/** Spans as conversations. Where a trace cannot be read, none is given: it may be a turn of any of them. */
export function conversationsOf(spans: readonly Span[]): Parsed<RunEvent[]>[] {
  const distinct = [...new Map(spans.map((span) => [`${span.trace} ${span.id}`, span])).values()];
  const byTrace = groupBy(
    distinct.sort((a, b) => a.start - b.start),
    ({ trace }) => trace,
  );
  const traces = new Map([...byTrace].map(([id, own]) => [id, readTrace(own)]));
  const threads = threadsOf([...traces.values()].flatMap(({ calls }) => calls).sort((a, b) => a.start - b.start));
  if (threads.length === 0) throw new RehearsalError({ code: 'content_missing' });
  for (const { calls, tools } of traces.values()) {
    const called = calls.flatMap(({ input, output }) => [...input, ...output].filter(isCall).map(({ tool }) => tool));
    const stray = tools.find(({ tool }) => !called.includes(tool));
    if (stray) throw new RehearsalError({ code: 'call_missing', name: stray.tool });
  }
  return threads.map((thread) => {
    try {
      return { value: eventsOfThread(thread, traces) };
    } catch (error) {
      return { problems: [toProblem(error)] };
    }
  });
}
