import { domainName } from '../../../core/domain/versions.ts';
import type { Lang } from '../../../core/lang.ts';
import { newRun } from '../../../core/run/new-run.ts';
import { sameScenario } from '../../../core/scenario/scenario.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import { go, useRoute } from '../../base/routes/route.ts';
import { currentLang, setLang } from '../../base/ui/language.ts';
import { exampleOfRun, runIdOf } from '../../features/gallery/examples.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import { playground } from '../sessions/playground.ts';

/** Changes the page's language. A built-in scenario that has not begun follows it, and so does an example. */
export async function switchLanguage(lang: Lang): Promise<void> {
  const before = currentLang();
  setLang(lang);
  const { run, origin } = playground.state.open ?? {};
  const { example } = (run && exampleOfRun(run.id)) ?? {};
  if (example && useRoute.getState().path[0] === 'play') return go(['play', runIdOf(example, lang)], { replace: true });
  if (!run || origin !== 'own' || run.events.length > 0 || typeof run.domain !== 'string') return;
  const name = domainName(run.domain);
  const filter = run.scenario.tags?.includes('hard') ? { tags: ['hard'] } : {};
  const [old, translated] = await Promise.all([
    builtInScenarios(name, before, filter),
    builtInScenarios(name, lang, filter),
  ]);
  const position = old.findIndex((scenario) => sameScenario(scenario, run.scenario));
  const scenario = run.scenario.id === FREE_CHAT ? run.scenario : translated[position];
  if (!scenario || playground.state.open?.run !== run) return;
  const inLanguage = newRun(scenario, { ...playground.state.settings, lang }, run.domain);
  await playground.open({ run: { ...inLanguage, id: run.id }, origin });
}
