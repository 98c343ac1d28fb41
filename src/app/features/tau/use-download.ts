import { useCallback, useEffect, useRef, useState } from 'react';
import { toProblem, type Problem } from '../../../core/problem.ts';
import type { Watcher } from '../../base/files/tau-download.ts';

interface DownloadState {
  /** While it is under way: the bytes that have come, by file name. */
  received?: Record<string, number>;
  problem?: Problem;
}

interface Download extends DownloadState {
  start(work: (watcher: Required<Watcher>) => Promise<unknown>): Promise<void>;
  cancel(): void;
}

/** One download at a time. It is cancelled when its component goes. */
export function useDownload(): Download {
  const [state, setState] = useState<DownloadState>({});
  const current = useRef<AbortController>(undefined);
  const cancel = useCallback(() => {
    current.current?.abort();
    setState({});
  }, []);
  useEffect(() => cancel, [cancel]);
  const start = useCallback<Download['start']>(async (work) => {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    const update = (change: (old: DownloadState) => DownloadState): void => void (signal.aborted || setState(change));
    update(() => ({ received: {} }));
    const problem = await work({
      signal,
      onProgress: (name, bytes) => update(({ received }) => ({ received: { ...received, [name]: bytes } })),
    }).then(() => undefined, toProblem);
    update(() => ({ problem }));
  }, []);
  return { ...state, start, cancel };
}
