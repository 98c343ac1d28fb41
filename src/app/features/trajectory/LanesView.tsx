import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { panelMessages } from '../../../messages/page/panels.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Actual, Expected, Fold } from './boxes.tsx';
import { isExtra, type Lanes } from './lanes.ts';

/** A column is wide enough for a tool's name of this many letters. */
const LONGEST_NAME = 32;

interface LanesViewProps {
  lanes: Lanes;
  /** What the upper lane says when nothing is expected. */
  unexpected: string;
  ended: boolean;
  onUnfold(): void;
}

/** The two lanes, with a line from each expected call to the call that answers it. */
export function LanesView({
  lanes: { expected, actual, columns },
  unexpected,
  ended,
  onUnfold,
}: LanesViewProps): ReactNode {
  const m = useMessages(panelMessages);
  const scroller = useRef<HTMLDivElement>(null);
  // The lanes follow the first fault, or else the latest call. A call too many says less than one that is missing.
  const faulty = [
    actual.findIndex((box) => box.standing === 'broken' && !isExtra(box)),
    expected.find(({ standing }) => standing === 'broken')?.column ?? -1,
    actual.findIndex(({ standing }) => standing === 'broken'),
  ].find((column) => column >= 0);
  const focus = faulty ?? actual.length - 1;
  useEffect(() => {
    const box = scroller.current!;
    box.scrollLeft = ((focus + 0.5) / columns) * box.scrollWidth - box.clientWidth / 2;
  }, [focus, columns]);
  const tools = [
    ...expected.map(({ check }) => check.expected!.tool),
    ...actual.map((box) => ('call' in box ? box.call.tool : '')),
  ];
  const letters = Math.min(LONGEST_NAME, Math.max(0, ...tools.map(({ length }) => length)));
  return (
    <div className="lanes">
      <div className="lane-names" aria-hidden="true">
        <small>{m.expected}</small>
        <small>{m.actual}</small>
      </div>
      <div ref={scroller} className="scrolls" tabIndex={0} role="group" aria-label={m.calls}>
        <div className="lane-grid" style={{ '--columns': Math.max(1, columns), '--letters': letters } as CSSProperties}>
          {expected.length === 0 ? (
            <p>{unexpected}</p>
          ) : (
            <ol aria-label={m.expected}>
              {expected.map((box, index) => (
                <Expected key={index} box={box} />
              ))}
            </ol>
          )}
          <svg viewBox={`0 0 ${Math.max(1, columns)} 1`} preserveAspectRatio="none" aria-hidden="true">
            {expected.map(
              ({ column, partner, standing }, index) =>
                partner !== undefined && (
                  <path
                    key={`${index} ${partner}`}
                    data-standing={standing}
                    d={`M${column + 0.5} 0C${column + 0.5} .7 ${partner + 0.5} .3 ${partner + 0.5} 1`}
                  />
                ),
            )}
          </svg>
          {actual.length === 0 ? (
            <p>{ended ? m.noCalls : m.callsToCome}</p>
          ) : (
            <ol aria-label={m.actual}>
              {actual.map((box) =>
                'call' in box ? (
                  <Actual key={box.call.position} box={box} />
                ) : (
                  <Fold key={box.from} box={box} onUnfold={onUnfold} />
                ),
              )}
            </ol>
          )}
        </div>
      </div>
    </div>
  );
}
