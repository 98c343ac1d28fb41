import type { ReactNode } from 'react';

/** Strokes on a grid of 16. A sign that is drawn looks the same in every font. */
const PATHS = {
  met: 'm3 8.5 3.5 3.5L13 4.5',
  broken: 'm4 4 8 8m0-8-8 8',
  pending: 'M12.5 8a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0',
  neutral: 'M4 8h8',
  error: 'M8 3v6m0 3.5v.01',
};

export type IconName = keyof typeof PATHS;

/** It goes with a word, and so is hidden from a screen reader. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" data-icon={name} aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
