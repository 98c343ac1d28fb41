import { createElement, type ReactNode } from 'react';
import type { Estimate, Reliability } from '../../../core/report/statistics.ts';
import { CURVES_BOX, curveShapes, intervalShapes, type Shape } from '../../../formats/charts.ts';
import { useLang } from '../../base/ui/language.ts';

const drawn = (shapes: Shape[]): ReactNode =>
  shapes.map(({ tag, className, place, text }, key) => createElement(tag, { key, className, ...place }, text));

/** A mean and its interval, on a scale from `least` to 1. The figures stand beside it in its table. */
export function IntervalBar({ estimate, least }: { estimate: Estimate | undefined; least?: number }): ReactNode {
  return (
    estimate && (
      <svg className="interval" aria-hidden="true">
        {drawn(intervalShapes(estimate, least))}
      </svg>
    )
  );
}

export function ReliabilityCurves({ reliability, label }: { reliability: Reliability; label: string }): ReactNode {
  return (
    <svg className="curves" viewBox={CURVES_BOX} role="img" aria-label={label}>
      {drawn(curveShapes(reliability, useLang()))}
    </svg>
  );
}
