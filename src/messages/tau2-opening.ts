import type { MessageEvent } from '../core/run/events.ts';

/** Tells the simulator how a task's conversation opens. tau2's tasks are in English, so this is too. */
export const openingBrief = (spoken: readonly MessageEvent[]): string =>
  ['Open the conversation as you do here:', ...spoken.map(({ type, text }) => `${type}: ${text}`)].join('\n');
