import { domainId } from '../../core/domain/ref.ts';
import type { Lang } from '../../core/lang.ts';
import type { Run } from '../../core/run/events.ts';
import { newRun } from '../../core/run/new-run.ts';
import { CAREFUL, playable, SCRIPT, type Models } from '../base/players/choices.ts';
import type { Stage } from '../base/storage/sources.ts';
import { FREE_CHAT } from './free-chat.ts';
import type { SessionState } from './state.ts';

/**
 * A new run for the agent now chosen, with its prompt and other settings. What belongs to a scenario, its turn limit,
 * persona and signed-in customer, is the new scenario's own. `lang` is for a free chat, which has none.
 */
export function freshRun(
  { scenario, domain }: Stage,
  { open, settings, takenOver }: SessionState,
  models: Models | undefined,
  lang: Lang = settings.lang,
): Run {
  const sameDomain = open && domainId(open.run.domain) === domainId(domain);
  const { prompt, temperature, reasoningEffort, contextWindow } = settings;
  const outOfPlace =
    settings.agent.kind === 'model' ? !models?.isReady('agent') : settings.agent.kind === 'reference' && !sameDomain;
  const run = newRun(scenario, {}, domain);
  const wanted = {
    // A new scenario should play at one click. A person takes the customer over just by typing.
    customer: settings.customer.kind === 'person' ? (takenOver.customer ?? SCRIPT) : settings.customer,
    agent: outOfPlace ? CAREFUL : settings.agent,
    lang: scenario.id === FREE_CHAT ? lang : run.settings.lang,
    prompt: sameDomain ? prompt : undefined,
    temperature,
    reasoningEffort,
    contextWindow,
  };
  return { ...run, settings: playable(wanted, run, models) };
}
