import type { Activity } from '../../core/run/players.ts';
import { escapeRegExp } from '../../core/scorers/text.ts';
import type { Model } from './model.ts';

export interface Redactor {
  /** For a provider's error text. */
  error(text: string): string;
  /** For what a model wrote: every string in it. */
  reply<Value>(value: Value): Value;
}

const HIDDEN = '[key]';
const MASK = String.raw`(?:[*•.]{3,200}|[xX]{4,200}|…)`;
/** A shorter key is a placeholder such as `ollama` or `x`. Taking it out of replies would damage them. */
const SECRET_LENGTH = 8;

export function createRedactor(key: string): Redactor {
  if (key.length < SECRET_LENGTH) {
    const word = new RegExp(String.raw`(?<!\w)${escapeRegExp(key)}(?!\w)`, 'g');
    return { error: (text) => (key ? text.replace(word, HIDDEN) : text), reply: (value) => value };
  }
  const [head, tail] = [key.slice(0, 6), key.slice(-4)];
  const forms = [
    escapeRegExp(key),
    String.raw`[\w-]{0,24}${MASK}[\w-]{0,12}${escapeRegExp(tail)}`,
    String.raw`${escapeRegExp(head)}[\w-]{0,24}${MASK}[\w-]*`,
    // Cut short, by the provider or because the rest has not been streamed yet.
    String.raw`${escapeRegExp(key.slice(0, 12))}[\w-]*`,
  ];
  const pattern = new RegExp(forms.join('|'), 'g');
  const hide = (text: string): string =>
    text.includes(head) || text.includes(tail) ? text.replace(pattern, HIDDEN) : text;
  return {
    error: hide,
    reply: <Value>(value: Value) =>
      (typeof value === 'string'
        ? hide(value)
        : JSON.parse(JSON.stringify(value), (_name, part) => (typeof part === 'string' ? hide(part) : part))) as Value,
  };
}

/** A model that never shows the key, in its reply or in the text on the way to it. */
export function redacting(model: Model, redact: Redactor): Model {
  return async (request, { signal, watch }) => {
    const hiding = (activity: Activity): void =>
      watch?.(
        activity.type === 'text'
          ? {
              ...activity,
              text: redact.reply(activity.text),
              ...(activity.reasoning && { reasoning: redact.reply(activity.reasoning) }),
            }
          : activity,
      );
    const reply = await model(request, { signal, watch: watch && hiding });
    const { text, calls, reasoning, opaque } = reply;
    return { ...reply, ...redact.reply({ text, calls, ...(reasoning && { reasoning }), ...(opaque && { opaque }) }) };
  };
}
