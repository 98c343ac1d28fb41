import type { Lesson } from '../../../core/lesson/lesson.ts';
import { addLesson } from '../../base/storage/lessons.ts';
import { storage } from '../../base/storage/page-storage.ts';

const files = import.meta.glob<Lesson>('../../../../datasets/lessons/*.json', { eager: true, import: 'default' });

/** In the order of their files' names. */
export const BUILT_IN_LESSONS = Object.values(files);

/** Keeps a lesson as the user's own, and gives its id for `#/learn/ID`. */
export const keepLesson = (lesson: Lesson): Promise<string> => addLesson(storage, lesson);
