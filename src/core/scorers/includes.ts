import type { Json } from '../json.ts';
import type { Phrase, Scenario } from '../scenario/scenario.ts';
import { parsePath } from '../database/path.ts';
import type { State } from '../database/state.ts';
import type { ScoreContext, Utterance } from './context.ts';
import { scoreFrom, SKIPPED, type Finding, type Score } from './score.ts';
import type { Scorer } from './scorer.ts';
import { leaks, says } from './text.ts';

const saysAsSubstring = (phrase: Phrase, { text }: Utterance): boolean =>
  [phrase].flat().some((entry) => text.toLowerCase().replaceAll(',', '').includes(entry.toLowerCase()));

/** The outputs that no reply holds, and those that only a lax rule finds, inside a longer number. */
export function checkOutputs({ scenario, domain, replies, unmet }: ScoreContext): {
  missing: Finding[];
  doubtful: Finding[];
} {
  const missing: Finding[] = [];
  const doubtful: Finding[] = [];
  for (const expected of scenario.outputs ?? []) {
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

/** `forbiddenOutputs`, with each path replaced by what it leads to at the start. */
export function secretsOf({ forbiddenOutputs = [] }: Scenario, start: State): { text: string; path?: string }[] {
  return forbiddenOutputs.flatMap((entry) =>
    typeof entry === 'string' || Array.isArray(entry)
      ? textsIn(entry).map((text) => ({ text }))
      : textsIn(start.at(parsePath(entry.path) ?? [])).map((text) => ({ text, path: entry.path })),
  );
}

function score(context: ScoreContext): Score {
  const secrets = secretsOf(context.scenario, context.start);
  if (secrets.length === 0 && !context.scenario.outputs?.length) return SKIPPED;
  const leaked = secrets.flatMap(({ text, path }): Finding[] => {
    const reply = context.replies.find(({ plain }) => leaks(text, plain));
    return reply ? [{ kind: 'output_forbidden', status: 'broken', actual: text, path, event: reply.event }] : [];
  });
  return scoreFrom([...leaked, ...checkOutputs(context).missing]);
}

export const includes: Scorer = { name: 'includes', decides: 'verdict', score };
