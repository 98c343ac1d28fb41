// Regular expressions come in links, so they are matched in linear time: every way through one is followed at once.
import { Cache } from '../cache.ts';
import { LIMITS } from '../limits.ts';
import { RehearsalError, toProblem, type Problem } from '../problem.ts';
import { parseRegex, type RegexNode } from './regex-syntax.ts';

/** A state of the automaton. One with no test is passed freely, and one with nothing next is the match. */
interface State {
  test?: RegExp;
  next: State[];
}

function compile(root: RegexNode): State {
  let size = 0;
  const before = (next: State, node: RegexNode): State => {
    if (++size > LIMITS.regexSize) throw new RehearsalError({ code: 'regex_too_large' });
    if ('test' in node) return { test: node.test, next: [next] };
    if ('options' in node) return { next: node.options.map((sequence) => sequence.reduceRight(before, next)) };
    let first = next;
    if (node.max === Infinity) {
      first = { next: [next] };
      first.next.push(before(first, node.repeated));
    } else {
      for (let count = node.min; count < node.max; count++) first = { next: [before(first, node.repeated), next] };
    }
    for (let count = 0; count < node.min; count++) first = before(first, node.repeated);
    return first;
  };
  return before({ next: [] }, root);
}

const automata = new Cache<State>(200);

/** The first stretch of the text to complete a match, taken as far as it goes. */
export function findRegex(source: string, text: string, ignoresCase = false): string | undefined {
  const first = automata.get(`${ignoresCase} ${source}`, () => compile(parseRegex(source, ignoresCase)));
  let found: { from: number; to: number } | undefined;
  let ways: [state: State, from: number][] = [];
  for (let at = 0; at <= text.length && (!found || ways.length > 0); at += text.codePointAt(at)! > 0xffff ? 2 : 1) {
    if (!found) ways.push([first, at]);
    // The way that began earliest is taken first, and so keeps a state that several reach.
    const open = ways.reverse();
    const seen = new Set<State>();
    ways = [];
    for (let way = open.pop(); way; way = open.pop()) {
      const [state, from] = way;
      if (seen.has(state) || (found && from > found.from)) continue;
      seen.add(state);
      const { test, next } = state;
      if (next.length === 0) found = { from, to: at };
      if (test) test.lastIndex = at;
      if (test && !test.test(text)) continue;
      for (const following of next) (test && test.lastIndex > at ? ways : open).push([following, from]);
    }
  }
  return found && text.slice(found.from, found.to);
}

export function regexProblem(source: string): Problem | undefined {
  try {
    findRegex(source, '');
    return undefined;
  } catch (error) {
    return toProblem(error);
  }
}
