import { create } from 'zustand';
import type { ReportRow } from '../../../core/report/row.ts';
import type { Usage } from '../../../core/run/events.ts';
import { storage } from '../../base/storage/page-storage.ts';

export interface Progress {
  doing: 'storing' | 'playing' | 'scoring';
  startedAt: number;
  /** Since it was started this time. */
  done: number;
  left: number;
  /** Of the runs that have no row yet. */
  underWay: Usage;
  /** When a rate limit's pause ends. */
  pausedUntil?: number;
  stop(): void;
}

export interface SuiteState {
  /** By run id. */
  rows?: ReadonlyMap<string, ReportRow>;
  progress?: Progress;
}

/** By suite id. A suite goes on while the user is on another screen. */
export const useSuites = create<Record<string, SuiteState>>(() => ({}));

export function changeSuiteState(id: string, change: SuiteState): void {
  useSuites.setState((suites) => ({ [id]: { ...suites[id], ...change } }));
}

export const prefixOf = (suiteId: string): string => `${suiteId}.`;
export const runIdOf = (suiteId: string, index: number): string =>
  `${prefixOf(suiteId)}${String(index).padStart(7, '0')}`;

export async function loadRows(id: string): Promise<void> {
  const rows = await storage.list('rows', prefixOf(id));
  if (!useSuites.getState()[id]?.progress) changeSuiteState(id, { rows });
}
