import { useEffect, useEffectEvent, useState } from 'react';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { onChangeElsewhere, recall, remember } from '../../base/storage/local.ts';

// Progress goes by the id that a lesson has here: a built-in one's own, a stored one's, or its link's checksum.

export interface Progress {
  prediction: number;
  /** The step that the student is on. Past the last, the lesson is finished. */
  index: number;
  /** The step's goal has been met. */
  met?: boolean;
  /** What the student has made since the run began, by name: its id in each language, and what was typed in an aid. */
  work?: Record<string, string>;
}

/** A change to progress, or one that is worked out from it. */
export type Advance = (change: Partial<Progress> | ((old: Progress) => Partial<Progress>)) => void;

/** The step whose run this one works on: itself, or an earlier one. */
export const startOf = ({ steps }: Lesson, index: number): number =>
  steps.findLastIndex(({ start }, position) => start && position <= index);

export const finishedLessons = (): string[] => recall('lessons') ?? [];

export function markFinished(id: string): void {
  remember('lessons', [...new Set([...finishedLessons(), id])]);
}

/** There is none until the student has made a prediction. */
const recallProgress = (id: string): Progress | undefined => recall(`lesson.${id}`);

/** `undefined` lets the lesson start afresh. */
export function rememberProgress(id: string, progress: Progress | undefined): void {
  remember(`lesson.${id}`, progress);
}

/** The step that a lesson was left on, if it is under way. */
export function stepLeftOn(id: string, { steps }: Lesson): number | undefined {
  const index = recallProgress(id)?.index;
  return index !== undefined && index < steps.length ? index : undefined;
}

/** A lesson's progress, which outlives a reload and the tab. What another tab has made of it is taken up on coming back. */
export function useProgress(
  id: string,
  onTakenUp: () => void,
): [progress: Progress | undefined, set: (change: (old: Progress | undefined) => Progress | undefined) => void] {
  const [progress, setProgress] = useState(() => recallProgress(id));
  useEffect(() => rememberProgress(id, progress), [id, progress]);
  const takeUp = useEffectEvent(() => {
    setProgress(recallProgress(id));
    onTakenUp();
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onReturn = (): void => takeUp();
    onChangeElsewhere((key) => {
      if (key === `lesson.${id}`) addEventListener('focus', onReturn, { once: true, signal });
    }, signal);
    return () => listening.abort();
  }, [id]);
  return [progress, setProgress];
}
