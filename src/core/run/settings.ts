import type { DomainInfo } from '../domain/domain.ts';
import { localize, type Lang } from '../lang.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { currentSettings, isMessage, type Author, type Run, type RunSettings } from './events.ts';

/** Like a tool's refusal, this is said to the agent, in the language of the run. */
const SIGNED_IN: Record<Lang, (id: string) => string> = {
  en: (id) => `The customer you are talking to is signed in as ${id}.`,
  zh: (id) => `正在和你对话的顾客已登录，编号是 ${id}。`,
};

export function signedInOf(
  settings: Pick<RunSettings, 'signedIn'> | undefined,
  scenario: Pick<Scenario, 'signedIn'>,
): string | undefined {
  return (settings?.signedIn ?? scenario.signedIn) || undefined;
}

/** The agent's system prompt: the policy or its edit, and who is signed in. */
export function promptOf(
  settings: Pick<RunSettings, 'lang' | 'prompt' | 'signedIn'>,
  domain: DomainInfo,
  scenario: Pick<Scenario, 'signedIn'>,
): string {
  const policy = settings.prompt ?? localize(domain.policy, settings.lang);
  const customer = signedInOf(settings, scenario);
  return customer ? `${policy.trimEnd()}\n\n${SIGNED_IN[settings.lang](customer)}`.trimStart() : policy;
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

export function withJudge(run: Run, judge: Author | undefined): Run {
  return withSettings(run, { ...currentSettings(run), judge });
}
