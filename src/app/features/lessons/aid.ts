import { useEffect, useEffectEvent } from 'react';
import type { PageFacts } from '../../../core/lesson/facts.ts';

export interface AidProps {
  /** What the student has made in the aid so far. The lesson's progress keeps it. */
  work: string | undefined;
  onWork(work: string): void;
  /** Tells the step's goal what the student has done in the aid. */
  onFacts(facts: PageFacts): void;
}

/** Reports an aid's facts whenever they are a new object, and withdraws them when the aid goes. */
export function useReport(facts: PageFacts, onFacts: AidProps['onFacts']): void {
  const report = useEffectEvent(onFacts);
  useEffect(() => {
    report(facts);
    return () => report({});
  }, [facts]);
}
