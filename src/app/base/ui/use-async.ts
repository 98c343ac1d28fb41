import { useEffect, useRef, useState, type DependencyList } from 'react';
import { toProblem, type Problem } from '../../../core/problem.ts';

export interface Async<Value> {
  /** The last one, also while a newer is on its way. */
  value?: Value;
  problem?: Problem;
  loading: boolean;
}

/** Does the work whenever its inputs change, one piece at a time: inputs that change again meanwhile are skipped. */
export function useAsync<Value>(work: () => Promise<Value>, inputs: DependencyList): Async<Value> {
  const [state, setState] = useState<Async<Value>>({ loading: true });
  const queue = useRef<Promise<void>>(undefined);
  useEffect(() => {
    let current = true;
    setState((old) => (old.loading ? old : { ...old, loading: true }));
    const attempt = async (): Promise<void> => {
      if (!current) return;
      try {
        const value = await work();
        setState({ value, loading: !current });
      } catch (error) {
        if (current) setState({ problem: toProblem(error), loading: false });
      }
    };
    queue.current = queue.current?.then(attempt) ?? attempt();
    return () => void (current = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the caller lists the inputs
  }, inputs);
  return state;
}
