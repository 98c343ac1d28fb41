import { parseArguments } from '../../core/domain/arguments.ts';
import { asText, canonicalJson } from '../../core/json.ts';
import { isCall, type Part } from './parts.ts';

/** One request to a model, with its answer. */
export interface ModelCall {
  input: Part[];
  output: Part[];
  trace?: string;
  session?: string;
}

/** A conversation, as far as its model calls have been read. */
export interface Thread<Source extends ModelCall> {
  parts: Part[];
  sources: Source[];
  /** What its last request and answer have, by which the next request is recognised. */
  marks: string[];
}

/** What tells histories apart. Replies and results do not: they are rewritten and shortened on the way. */
function markOf(part: Part): string | undefined {
  if (part.kind === 'customer') return part.text.trim();
  if (!isCall(part)) return undefined;
  const args = asText(part.args ?? {});
  return `${part.tool}(${canonicalJson(parseArguments(args) ?? args)})`;
}

const isMarked = ({ kind }: Part): boolean => kind === 'customer' || kind === 'call';
const marksOf = (parts: Part[]): string[] => parts.flatMap((part) => markOf(part) ?? []);
const isAgents = ({ kind }: Part): boolean => kind !== 'customer' && kind !== 'result';

function continues({ marks, parts }: Thread<ModelCall>, input: string[]): boolean {
  const hasNews = input.length > marks.length || parts.findLast(isMarked)?.kind === 'call';
  return hasNews && marks.length > 0 && marks.every((mark, index) => mark === input[index]);
}

/** What a request that repeats a thread adds to it. */
function addedBy(input: Part[], { marks, parts }: Thread<ModelCall>): Part[] {
  let seen = 0;
  const rest = input.slice(input.findIndex((part) => isMarked(part) && ++seen === marks.length) + 1);
  // Past its last mark, the thread may already have results, and a reply.
  const known = parts.slice(parts.findLastIndex(isMarked) + 1);
  let knownResults = known.filter(({ kind }) => kind === 'result').length;
  const hasReply = known.some(({ kind }) => kind === 'text');
  const nextMark = rest.findIndex(isMarked);
  return rest.filter(
    ({ kind }, index) => (nextMark >= 0 && index >= nextMark) || (kind === 'result' ? knownResults-- <= 0 : !hasReply),
  );
}

/** Two instrumentations may log one call. */
function repeats(a: ModelCall, b: ModelCall): boolean {
  const gist = ({ input, output }: ModelCall): string =>
    JSON.stringify([
      marksOf(input),
      marksOf(output),
      output.flatMap((part) => (part.kind === 'text' && part.text) || []),
    ]);
  return a.trace !== undefined && a.trace === b.trace && gist(a) === gist(b);
}

/** How many conversations may be under way at once. */
const OPEN_THREADS = 200;

/**
 * Joins model calls, given in the order of their start, into conversations. A request mostly repeats the history. One
 * that has only its end goes with its trace or session. A call with a prompt of its own, such as for a title, stands alone.
 */
export function threadsOf<Source extends ModelCall>(calls: readonly Source[]): Thread<Source>[] {
  const threads: Thread<Source>[] = [];
  for (const source of calls) {
    const { input, output, trace, session } = source;
    const marks = marksOf(input);
    const last = (thread: Thread<Source>): Source => thread.sources.at(-1)!;
    const open = threads.slice(-OPEN_THREADS).filter((thread) => last(thread).session === session);
    const inTrace = open.filter((thread) => trace !== undefined && last(thread).trace === trace);
    if (inTrace.some((thread) => repeats(last(thread), source))) continue;
    const longest = (list: Thread<Source>[]): Thread<Source> | undefined =>
      list.toSorted((a, b) => b.marks.length - a.marks.length)[0];
    const repeated = longest([...inTrace, ...open].filter((thread) => continues(thread, marks)));
    const isLater = input.some(({ kind }) => kind !== 'customer');
    const ofSession = session !== undefined && inTrace.length === 0 ? longest(open) : undefined;
    const thread = repeated ?? (isLater ? inTrace.at(-1) : undefined) ?? ofSession;
    const added = !thread ? input : repeated ? addedBy(input, thread) : input.slice(input.findLastIndex(isAgents) + 1);
    const joined = thread ?? threads[threads.push({ parts: [], sources: [], marks }) - 1]!;
    for (const part of [...added, ...output]) joined.parts.push(part);
    joined.sources.push(source);
    joined.marks = [...marks, ...marksOf(output)];
  }
  return threads;
}
