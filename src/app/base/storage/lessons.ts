import { jsonEqual, type Json } from '../../../core/json.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { newId } from '../../../core/run/events.ts';
import type { PageStorage } from './storage.ts';
import type { StoredLesson } from './tables.ts';

const asJson = (lesson: Lesson): Json => lesson as object as Json;

/** Keeps a lesson beside the others, and gives the id that it has here. An equal one is not kept twice. */
export function addLesson(storage: PageStorage, lesson: Lesson, text?: string): Promise<string> {
  return storage.transact(['lessons'], async ({ all, put }) => {
    const same = (await all('lessons')).find((own) => jsonEqual(asJson(own.lesson), asJson(lesson)));
    // Ids sort in the order in which they were made.
    const id = same?.id ?? `${Date.now().toString(36)}-${newId()}`;
    put('lessons', id, { id, lesson, text: text ?? same?.text });
    return id;
  });
}

/** Saves over a lesson, or deletes it with `undefined`, and gives a function that puts back what was there. */
export async function replaceLesson(
  storage: PageStorage,
  id: string,
  next: Omit<StoredLesson, 'id'> | undefined,
): Promise<() => Promise<void>> {
  const old = await storage.transact(['lessons'], async ({ get, put }) => {
    const stored = await get('lessons', id);
    put('lessons', id, next && { ...next, id });
    return stored;
  });
  return () => storage.write('lessons', [[id, old]]);
}
