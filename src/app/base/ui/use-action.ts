import { useState } from 'react';
import { toProblem } from '../../../core/problem.ts';
import type { Async } from './use-async.ts';

/** Work that a click starts, and how the last such work stands. */
export function useAction<Value>(): Async<Value> & { start(work: () => Promise<Value>): Promise<void> } {
  const [state, setState] = useState<Async<Value>>({ loading: false });
  const start = async (work: () => Promise<Value>): Promise<void> => {
    setState({ loading: true });
    try {
      setState({ value: await work(), loading: false });
    } catch (error) {
      setState({ problem: toProblem(error), loading: false });
    }
  };
  return { ...state, start };
}
