import { create } from 'zustand';
import { toProblem } from '../../../core/problem.ts';
import { locatedProblemText } from '../../../messages/problems.ts';
import { currentLang } from './language.ts';

const SHOWN_MS = 5000;
export const UNDO_MS = 20_000;

export interface Notice {
  text: string;
  failed?: boolean;
  action?: { label: string; run(): unknown };
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter(({ text, action }) => action || text !== notice.text), notice],
  }));
  setTimeout(() => dismiss(notice), notice.action || notice.failed ? UNDO_MS : SHOWN_MS);
}

/** For work that a click starts: whatever goes wrong is said. */
export async function reporting(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify({ text: locatedProblemText(toProblem(error), currentLang()), failed: true });
  }
}
