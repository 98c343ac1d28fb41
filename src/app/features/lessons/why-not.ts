import { localize, type Lang } from '../../../core/lang.ts';
import type { Miss } from '../../../core/lesson/goal.ts';
import type { LessonStep } from '../../../core/lesson/lesson.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { code } from '../../../messages/quote.ts';

/** Why a step is not done: its author's hint for the part of the goal that is missed, or else that part itself. */
export function whyNot({ hints }: LessonStep, { path, wanted, found = null }: Miss, lang: Lang): string {
  const hint = localize(hints?.[path], lang);
  return hint || lessonsMessages[lang].needs(code(path), code(JSON.stringify(wanted)), code(JSON.stringify(found)));
}
