import type { DomainInfo } from '../domain/domain.ts';
import { localize } from '../lang.ts';
import { currentSettings, type Run, type RunSettings } from './events.ts';

export function promptOf(settings: RunSettings, domain: DomainInfo): string {
  return settings.prompt ?? localize(domain.policy, settings.lang);
}

export function maxTurnsOf(run: Run, domain: DomainInfo): number {
  return currentSettings(run).maxTurns ?? run.scenario.maxTurns ?? domain.conventions.maxTurns;
}
