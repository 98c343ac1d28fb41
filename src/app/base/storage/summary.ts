import { currentSettings, isMessage, type Run } from '../../../core/run/events.ts';
import type { RunSummary } from './tables.ts';

/** All that a search can find in a run. A search is split at spaces too, so each word is needed only once. */
export function wordsOf({ events }: Pick<Run, 'events'>): string {
  const texts = [
    ...events.filter(isMessage).map(({ text, note = '' }) => `${text} ${note}`),
    ...events.filter(isMessage).flatMap(({ calls }) => calls.map(({ tool }) => tool)),
  ];
  return [...new Set(texts.join(' ').toLowerCase().split(/\s+/))].join(' ');
}

export function summaryOf(run: Run, domainHash: string | undefined): RunSummary {
  return {
    id: run.id,
    name: run.name,
    scenarioId: run.scenario.id,
    title: run.scenario.title,
    agent: currentSettings(run).agent,
    words: wordsOf(run),
    updated: run.date ? Date.parse(run.date) : Date.now(),
    domainHash,
  };
}
