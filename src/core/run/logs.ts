import type { Scenario } from '../scenario/scenario.ts';
import { isMessage, type Run } from './events.ts';

/** The domain of a log that has tools of its own. */
export const NO_DOMAIN = 'none';

/** The scenario of the logs in a file that names none. It checks nothing. */
export function blankScenario(file: string, domain = NO_DOMAIN): Scenario {
  return { id: file.replace(/^.*[/\\]|\.\w+$/g, '').trim() || 'log', domain };
}

export const isBlank = (scenario: Scenario): boolean => Object.keys(scenario).every((key) => key === 'id' || key === 'domain');

/** Whether all of a run was logged elsewhere. No player saw its scenario, so it can be put under any. */
export function isLog({ events }: Pick<Run, 'events'>): boolean {
  const messages = events.filter(isMessage);
  return messages.length > 0 && messages.every(({ by }) => by.kind === 'log');
}
