import type { Scenario } from '../scenario/scenario.ts';
import { isMessage, type Run } from './events.ts';

/** The domain of a log that has tools of its own. */
export const NO_DOMAIN = 'none';

/** The scenario of the logs in a file that names none. It checks nothing. */
export function blankScenario(file: string): Scenario {
  return { id: file.replace(/^.*[/\\]|\.\w+$/g, '').trim() || 'log', domain: NO_DOMAIN };
}

export const isBlank = (scenario: Scenario): boolean =>
  scenario.domain === NO_DOMAIN && Object.keys(scenario).length === 2;

/** Whether all of a run was logged elsewhere. No player saw its scenario, so it can be put under any. */
export function isLog({ events }: Pick<Run, 'events'>): boolean {
  const messages = events.filter(isMessage);
  return messages.length > 0 && messages.every(({ by }) => by.kind === 'log');
}

export const areBlankLogs = (runs: readonly Run[]): boolean => runs.every((run) => isBlank(run.scenario) && isLog(run));
