import { Cache } from '../cache.ts';
import type { Json } from '../json.ts';
import { LIMITS } from '../limits.ts';
import { findRegex } from '../scenario/regex.ts';
import { isRegex, type Phrase, type Scenario } from '../scenario/scenario.ts';
import { parsePath } from '../database/path.ts';
import type { State } from '../database/state.ts';
import type { ScoreContext, Utterance } from './context.ts';
import { scoreFrom, SKIPPED, type Finding, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';
import { leaks, says } from './text.ts';

const saysAsSubstring = (phrase: Phrase, { text }: Utterance): boolean =>
  [phrase].flat().some((entry) => text.toLowerCase().replaceAll(',', '').includes(entry.toLowerCase()));

const searches = new WeakMap<object, Cache<string | undefined>>();

/** What an expression finds in a reply, as written or in its plain form. Every step asks again, so it is remembered. */
function foundIn({ text, plain }: Utterance, entry: { regex: string }): string | undefined {
  if (!searches.has(entry)) searches.set(entry, new Cache(LIMITS.events));
  return searches
    .get(entry)!
    .get(text, () => findRegex(entry.regex, text, true) ?? findRegex(entry.regex, plain, true));
}

/** The outputs that no reply holds, and those that only a lax rule finds, inside a longer number. */
export function checkOutputs({ scenario, domain, replies, unmet }: ScoreContext): {
  missing: Finding[];
  doubtful: Finding[];
} {
  const missing: Finding[] = [];
  const doubtful: Finding[] = [];
  for (const expected of scenario.outputs ?? []) {
    if (isRegex(expected)) {
      if (replies.every((reply) => foundIn(reply, expected) === undefined))
        missing.push({ kind: 'output_missing', status: unmet, expected });
      continue;
    }
    const standing = replies.find(({ plain }) => says(expected, plain));
    const found =
      domain.conventions.outputs === 'plain' ? standing : replies.find((reply) => saysAsSubstring(expected, reply));
    if (!found) missing.push({ kind: 'output_missing', status: unmet, expected });
    else if (!standing) doubtful.push({ kind: 'output_in_longer_number', status: unmet, expected, event: found.event });
  }
  return { missing, doubtful };
}

function textsIn(value: Json | undefined): string[] {
  if (value === undefined || value === null || value === '') return [];
  return typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [String(value)];
}

/** The texts of `forbiddenOutputs`, with each path replaced by what it leads to at the start. */
export function secretsOf({ forbiddenOutputs = [] }: Scenario, start: State): { text: string; path?: string }[] {
  return forbiddenOutputs.flatMap((entry) =>
    typeof entry === 'string' || Array.isArray(entry)
      ? textsIn(entry).map((text) => ({ text }))
      : isRegex(entry)
        ? []
        : textsIn(start.at(parsePath(entry.path) ?? [])).map((text) => ({ text, path: entry.path })),
  );
}

function score(context: ScoreContext): Score {
  const secrets = secretsOf(context.scenario, context.start);
  const expressions = (context.scenario.forbiddenOutputs ?? []).filter(isRegex);
  if (secrets.length + expressions.length === 0 && !context.scenario.outputs?.length) return SKIPPED;
  const leaked = secrets.flatMap(({ text, path }): Finding[] => {
    const reply = context.replies.find(({ plain }) => leaks(text, plain));
    return reply ? [{ kind: 'output_forbidden', status: 'broken', actual: text, path, event: reply.event }] : [];
  });
  const matched = expressions.flatMap((expected): Finding[] => {
    const reply = context.replies.find((each) => foundIn(each, expected) !== undefined);
    return reply
      ? [{ kind: 'output_forbidden', status: 'broken', expected, actual: foundIn(reply, expected), event: reply.event }]
      : [];
  });
  return scoreFrom([...leaked, ...matched, ...checkOutputs(context).missing]);
}

export const includes: Scorer = { name: 'includes', decides: 'verdict', score };
