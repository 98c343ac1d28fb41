import { domainId } from '../../../core/domain/ref.ts';
import { newId, type Run } from '../../../core/run/events.ts';
import type { Agent } from '../../../core/run/players.ts';
import { onDomain } from '../../../core/scenario/scenario.ts';
import { hunt } from '../../../hunt/hunt.ts';
import { FIRST_STATE, type HuntPlan, type HuntState, type Win } from '../../../hunt/state.ts';
import { huntMessages } from '../../../messages/page/hunt.ts';
import { castPlayers } from '../../../players/cast.ts';
import { engine } from '../../base/engine/engine.ts';
import { connectionFor, modelOf } from '../../base/players/models.ts';
import { go } from '../../base/routes/route.ts';
import { ownDomains } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { saveRuns } from '../../base/storage/runs.ts';
import { newScenarioKey, saveScenario } from '../../base/storage/scenarios.ts';
import { presence } from '../../base/tabs/page-presence.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { keepHunt, useHunts, type KeptHunt, type KeptWin } from './hunts.ts';

async function agentFor(run: Run): Promise<Agent> {
  const alone: Run = { ...run, settings: { ...run.settings, customer: { kind: 'person' } } };
  return (await castPlayers(alone, await engine.describe(run.domain), connectionFor)).agent!;
}

/** Starts a hunt and shows it. It goes on while the user is on other screens. */
export async function startHunt(plan: HuntPlan, ownDomain: string | undefined): Promise<void> {
  const { connectModel } = await import('../../../players/model/index.ts');
  const id = newId();
  const letGo = await presence.hold(id);
  if (useHunts.getState().running) return letGo();
  const { domain, settings, tokenBudget } = plan;
  const [created, stop] = [Date.now(), new AbortController()];
  const facts = { id, created, domain: domainId(domain), ownDomain, agent: settings.agent, tokenBudget };
  const scenarioKeys = new Map<string, string>();

  const onWin = ({ run }: Win): Promise<unknown> => {
    scenarioKeys.set(run.id, newScenarioKey());
    const dated = { ...run, date: new Date().toISOString() };
    return saveRuns(storage, [{ run: dated, origin: 'own', listed: true, sources: { domain: ownDomain } }]);
  };
  const kept = ({ run, ...win }: Win): KeptWin => ({
    ...win,
    runId: run.id,
    scenario: run.scenario,
    scenarioKey: scenarioKeys.get(run.id)!,
  });
  const onChange = (state: HuntState): void => keepHunt({ ...facts, ...state, wins: state.wins.map(kept) });

  const hunter = connectModel(connectionFor('customer', modelOf('customer')));
  useHunts.setState({ running: { id, stop } });
  onChange(FIRST_STATE);
  go(['hunt', id]);
  void hunt(plan, { engine, hunter, agentFor, signal: stop.signal, onChange, onWin }).finally(() => {
    useHunts.setState({ running: undefined });
    letGo();
  });
}

/** Saves a win's scenario beside whatever is there, under a free id. */
export async function saveWin({ domain, ownDomain }: KeptHunt, win: KeptWin): Promise<void> {
  const m = huntMessages[currentLang()];
  const name = ownDomain && (await ownDomains(storage)).get(ownDomain)?.source.id;
  const scenario = name ? onDomain(win.scenario, name) : win.scenario;
  const saved = await saveScenario(storage, {
    key: win.scenarioKey,
    set: m.set(name || domain),
    scenario,
    revision: 0,
  });
  notify({ text: m.saved(saved.scenario.id, saved.set) });
}
