import { isObject, tryParseJson, type Json } from '../../core/json.ts';
import type { ScoreValue, StoredScore } from '../../core/run/events.ts';

/** An object with no object inside it, after the key that it stands under, if any. Braces in its strings do not count. */
const FLAT_OBJECT = /(?:"([^"\n]{1,200})"\s*:\s*)?(\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\})/g;
const VERDICT_KEY = /(?<!\\)"verdict"\s*:/g;
/** Some servers send a model's reasoning with no opening tag, or under another name. */
const REASONING = /^(?![{[`]).*?<\/(?:think|thinking|reasoning)>/s;
const VALUES = new Map<string, ScoreValue>([
  ['met', 'C'],
  ['notmet', 'I'],
  ['cannottell', 'skipped'],
]);

/** Letters and digits only, so that a copy is known however it was escaped or laid out. */
const essence = (text: string): string => text.replace(/\\+[nrt]|[^\p{L}\p{N}]/gu, '').toLowerCase();
const textOf = (value: Json | undefined): string => (typeof value === 'string' ? value : '');

function scoreIn(source: string): { id: string; score: StoredScore } | undefined {
  const found = tryParseJson(source);
  // A quotation that was copied unescaped could bring a second verdict, and JSON keeps the last.
  if (!isObject(found) || source.match(VERDICT_KEY)?.length !== 1) return undefined;
  const value = VALUES.get(essence(textOf(found.verdict)));
  const explanation = textOf(found.reason).trim();
  if (!value || !explanation) return undefined;
  const message = Number(found.message);
  const cited = value === 'I' && Number.isSafeInteger(message) && { message, quote: textOf(found.quote) };
  return { id: textOf(found.id), score: { value, explanation, ...cited } };
}

/**
 * The answers in a judge's reply, by key, whatever is wrapped around them. One that is copied from `data`, which
 * strangers wrote, is not the judge's own. A key that is given two different verdicts has no answer.
 */
export function readAnswers(reply: string, data: string): Map<string, StoredScore> {
  const planted = essence(data);
  const answers = new Map<string, StoredScore>();
  const disputed = new Set<string>();
  for (const [, under = '', source = ''] of reply.replace(REASONING, '').matchAll(FLAT_OBJECT)) {
    const read = scoreIn(source);
    if (!read || planted.includes(essence(source))) continue;
    const key = read.id || under;
    if ((answers.get(key) ?? read.score).value !== read.score.value) disputed.add(key);
    answers.set(key, read.score);
  }
  for (const key of disputed) answers.delete(key);
  return answers;
}
