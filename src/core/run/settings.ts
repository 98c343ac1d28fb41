import type { DomainInfo } from '../domain/domain.ts';
import { localize } from '../lang.ts';
import { currentSettings, isMessage, type Run, type RunSettings } from './events.ts';

export function promptOf(settings: RunSettings, domain: DomainInfo): string {
  return settings.prompt ?? localize(domain.policy, settings.lang);
}

export function maxTurnsOf(run: Run, domain: DomainInfo): number {
  return currentSettings(run).maxTurns ?? run.scenario.maxTurns ?? domain.conventions.maxTurns;
}

export function sameSettings(a: RunSettings, b: RunSettings): boolean {
  const describe = (settings: RunSettings): string =>
    JSON.stringify(
      Object.entries(settings)
        .filter(([, value]) => value !== undefined)
        .sort(),
    );
  return describe(a) === describe(b);
}

/** The run with these settings from here on. */
export function withSettings(run: Run, settings: RunSettings): Run {
  if (sameSettings(settings, currentSettings(run))) return run;
  if (!run.events.some(isMessage)) return { ...run, settings, events: [] };
  return { ...run, events: [...run.events, { type: 'settings', settings }] };
}
