import { isObject, jsonEqual, type Json } from '../../../core/json.ts';
import { LANGS, type Lang } from '../../../core/lang.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import type { Field } from '../../../core/shape.ts';

/** A translation that was left as it was when the other language's text changed. */
export interface StaleText {
  field: Field;
  lang: Lang;
  /** It is the task of a step whose goal changed too, so its readers could not finish. */
  misleads: boolean;
}

interface Pair extends Record<Lang, string> {
  field: Field;
}

function pairsIn(value: unknown, field: Field = []): Pair[] {
  if (Array.isArray(value)) return value.flatMap((each, index) => pairsIn(each, [...field, index]));
  if (!isObject(value)) return [];
  const { en, zh } = value;
  if (typeof en === 'string' && typeof zh === 'string') return [{ en, zh, field }];
  return Object.entries(value).flatMap(([key, each]) => pairsIn(each, [...field, key]));
}

const goalOfTask = ({ steps }: Lesson, { field: [, index, key] }: Pair): Json =>
  key === 'task' ? steps[index as number]!.goal : null;

/** Texts are matched by their words, so moving or removing a step changes nothing. */
export function staleTexts(before: Lesson, edited: Lesson): StaleText[] {
  const old = pairsIn(before);
  return pairsIn(edited).flatMap((pair) => {
    if (old.some(({ en, zh }) => en === pair.en && zh === pair.zh)) return [];
    return LANGS.flatMap((lang) => {
      const source = old.find((each) => each[lang] === pair[lang] && each.en !== each.zh);
      if (!source) return [];
      const misleads = !jsonEqual(goalOfTask(before, source), goalOfTask(edited, pair));
      return [{ field: [...pair.field, lang], lang, misleads }];
    });
  });
}
