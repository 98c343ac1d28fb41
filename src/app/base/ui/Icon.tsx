import type { ReactNode } from 'react';

/** Strokes on a grid of 16. A sign that is drawn looks the same in every font. */
const PATHS = {
  met: 'm3 8.5 3.5 3.5L13 4.5',
  broken: 'm4 4 8 8m0-8-8 8',
  pending: 'M12.5 8a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0',
  neutral: 'M4 8h8',
  error: 'M8 3v6m0 3.5v.01',
  equal: 'M3 6h10M3 10h10',
  unequal: 'M3 6h10M3 10h10M10.5 2.5l-5 11',
  play: 'M4.5 3v10l8-5z',
  up: 'm4 10 4-4 4 4',
  down: 'm4 6 4 4 4-4',
  back: 'M13 8H3m4-4L3 8l4 4',
  forward: 'M3 8h10M9 4l4 4-4 4',
  plus: 'M8 3v10M3 8h10',
  download: 'M8 2v8M5 7l3 3 3-3M3 13.5h10',
  upload: 'M8 10V2M5 5l3-3 3 3M3 13.5h10',
  key: 'M8.5 10.5a3 3 0 1 1-6 0 3 3 0 0 1 6 0M7.7 8.3 13.5 2.5M11.5 4.5l2 2',
  customer: 'M10.5 5a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M3 13.5c0-4.5 10-4.5 10 0',
  agent: 'M3 5.5h10v8H3zM8 5.5v-3M6 9v1M10 9v1',
  note: 'M3 2.5h10v7l-4 4H3zM13 9.5H9v4',
};

export type IconName = keyof typeof PATHS;

/** It goes with a word, and so is hidden from a screen reader. One that stands `alone` needs a label on its button. */
export function Icon({ name, alone }: { name: IconName; alone?: boolean }): ReactNode {
  return (
    <svg className={alone ? 'icon alone' : 'icon'} viewBox="0 0 16 16" data-icon={name} aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
