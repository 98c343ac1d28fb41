import type { DomainRef } from '../../../core/domain/domain.ts';
import { domainId } from '../../../core/domain/ref.ts';
import { currentSettings, type Run } from '../../../core/run/events.ts';
import { newRun } from '../../../core/run/new-run.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../../../core/scenario/scenario.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import type { LinkFocus } from '../../../formats/link-address.ts';
import { engine } from '../../base/engine/engine.ts';
import { isReady } from '../../base/players/models.ts';
import { go, useRoute } from '../../base/routes/route.ts';
import { resolveDomain } from '../../base/storage/scenarios.ts';
import { recall, remember } from '../../base/storage/local.ts';
import { loadRun, takeUp } from '../../base/storage/runs.ts';
import { currentLang } from '../../base/ui/language.ts';
import { drive, stop } from './drive.ts';
import { CAREFUL, playable, SCRIPT } from './settings.ts';
import { refresh, usePlay, type PlayState } from './store.ts';

const { getState: get, setState: set } = usePlay;

const FIRST_SCENARIO = 'L2-029';
export const FREE_CHAT = 'free-chat';

type Standing = Pick<PlayState, 'rescored' | 'forkedFrom'> & { borrowed?: boolean };
type Found = Standing & { run: Run };

/** Runs that have an address and are not stored, such as one not yet begun. Back finds them here, and a reload the last. */
const unstored = new Map<string, Found>();
const REMEMBERED_EVENTS = 500;

/** Puts a run in the playground, and leaves the address alone. */
export function load(
  run: Run,
  { borrowed = false, rescored, forkedFrom, step, panel }: Standing & LinkFocus = {},
): Promise<void> {
  stop();
  const { run: old, shown: oldShown } = get();
  if (old && old.id !== run.id) engine.close(old.id);
  if (run.events.length === 0 || borrowed) {
    unstored.set(run.id, { run, borrowed, rescored });
    const isSmall = run.events.length <= REMEMBERED_EVENTS && (typeof run.domain === 'string' || !run.domain.database);
    remember('unstored', isSmall ? unstored.get(run.id) : undefined, 'sessionStorage');
  }
  // These panels follow within a frame or two, and would only flicker if they were cleared first.
  const followsOn = rescored ? run.events === old?.events : run.events.length === 0 && run.domain === old?.domain;
  set({
    run,
    borrowed,
    rescored,
    forkedFrom,
    panel,
    settings: playable(currentSettings(run), run),
    shown: followsOn ? oldShown : undefined,
    step: step !== undefined && step < run.events.length ? step : undefined,
    relieved: {},
    problem: undefined,
    selection: undefined,
    mode: undefined,
    stopped: false,
  });
  return refresh();
}

/** The run behind an address, ready to be loaded. */
export async function findRun(id: string | undefined): Promise<Found | undefined> {
  const loaded = id ? await loadRun(id) : undefined;
  if (loaded?.listed) takeUp(loaded.stored);
  if (loaded) return { run: loaded.run, borrowed: !loaded.listed };
  return [unstored.get(id ?? ''), recall<Found>('unstored', 'sessionStorage')].find(
    (found) => id && found?.run.id === id,
  );
}

/** Puts a run in the playground, and goes there. */
export function open(run: Run, options?: Parameters<typeof load>[1]): Promise<void> {
  const loading = load(run, options);
  go(['play', run.id]);
  return loading;
}

/** A new run with the players now chosen, as far as they can play it. */
export function freshRun(scenario: Scenario, domain: DomainRef): Run {
  const { run: old, settings, relieved } = get();
  const sameDomain = old && domainId(old.domain) === domainId(domain);
  // A new scenario should play at one click. A person takes the customer over just by typing.
  const customer = settings.customer.kind === 'person' ? (relieved.customer ?? SCRIPT) : settings.customer;
  const outOfPlace =
    settings.agent.kind === 'model' ? !isReady('agent') : settings.agent.kind === 'reference' && !sameDomain;
  const agent = outOfPlace ? CAREFUL : settings.agent;
  const lang = scenario.id === FREE_CHAT ? currentLang() : (scenario.lang ?? 'en');
  const run = newRun(scenario, {}, domain);
  return {
    ...run,
    settings: playable({ ...settings, customer, agent, lang, prompt: sameDomain ? settings.prompt : undefined }, run),
  };
}

export async function startScenario(scenario: Scenario, domain?: DomainRef): Promise<void> {
  await open(freshRun(scenario, domain ?? (await resolveDomain(scenario.domain ?? DEFAULT_DOMAIN))));
}

export function freeChat(domain: string): Scenario {
  return { id: FREE_CHAT, ...(domain !== DEFAULT_DOMAIN && { domain }), maxTurns: 100 };
}

export async function playAgain(how?: 'play' | 'step'): Promise<void> {
  const { run, settings } = get();
  const again = newRun(run!.scenario, settings, run!.domain);
  await (useRoute.getState().path[0] === 'play' ? open(again) : load(again));
  if (how) await drive(how);
}

export async function firstRun(): Promise<Run> {
  const scenarios = await builtInScenarios(DEFAULT_DOMAIN, currentLang());
  return freshRun(
    scenarios.find(({ id }) => id === FIRST_SCENARIO)!,
    await resolveDomain(DEFAULT_DOMAIN),
  );
}
