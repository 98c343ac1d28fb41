import { create } from 'zustand';
import type { PageFacts } from '../../../core/lesson/facts.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { freeName } from '../../base/storage/free-name.ts';
import { recall, remember } from '../../base/storage/local.ts';
import { storage } from '../../base/storage/page-storage.ts';

const files = import.meta.glob<Lesson>('../../../../datasets/lessons/*.json', { eager: true, import: 'default' });

/** In the order of their files' names. */
export const BUILT_IN_LESSONS = Object.values(files);

/** What the aid on show has to tell the step's goal. */
export const useAidFacts = create<PageFacts>(() => ({}));

export const finishedLessons = (): string[] => recall('lessons') ?? [];

export function markFinished(id: string): void {
  remember('lessons', [...new Set([...finishedLessons(), id])]);
}

/** Keeps a lesson beside the others, and gives the id that it has here. */
export async function keepLesson(lesson: Lesson): Promise<string> {
  const own = await storage.list('lessons');
  if (JSON.stringify(own.get(lesson.id)) === JSON.stringify(lesson)) return lesson.id;
  const id = freeName(
    lesson.id,
    (candidate) => own.has(candidate) || BUILT_IN_LESSONS.some((builtIn) => builtIn.id === candidate),
  );
  await storage.write('lessons', [[id, { ...lesson, id }]]);
  return id;
}
