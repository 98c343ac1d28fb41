import type { Lesson } from '../../../core/lesson/lesson.ts';
import { recall, remember } from '../../base/storage/local.ts';

// Progress goes by the id that a lesson has here: a built-in one's own, a stored one's, or its link's checksum.

export interface Progress {
  prediction?: number;
  /** The step that the student is on. Past the last, the lesson is finished. */
  index: number;
}

/** The step whose run this one works on: itself, or an earlier one. */
export const startOf = ({ steps }: Lesson, index: number): number =>
  steps.findLastIndex(({ start }, position) => start && position <= index);

export const finishedLessons = (): string[] => recall('lessons') ?? [];

export function markFinished(id: string): void {
  remember('lessons', [...new Set([...finishedLessons(), id])]);
}

/** After Back or a reload, a lesson goes on from the start of the run that it had reached. */
export function recallProgress(id: string, lesson: Lesson): Progress {
  const kept = recall<Progress>(`lesson.${id}`, 'sessionStorage');
  return { prediction: kept?.prediction, index: startOf(lesson, kept?.index ?? 0) };
}

/** `undefined` lets the lesson start afresh. */
export function rememberProgress(id: string, progress: Progress | undefined): void {
  remember(`lesson.${id}`, progress, 'sessionStorage');
}
