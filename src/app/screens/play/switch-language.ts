import { domainId } from '../../../core/domain/ref.ts';
import type { Lang } from '../../../core/lang.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useRoute } from '../../base/routes/route.ts';
import { currentLang, setLang } from '../../base/ui/language.ts';
import { FREE_CHAT, load, freshRun } from './open.ts';
import { usePlay } from './store.ts';

/** A built-in scenario that has not begun follows the language. */
export function switchLanguage(lang: Lang): Promise<void> {
  const before = currentLang();
  setLang(lang);
  return reporting(async () => {
    const { run, borrowed } = usePlay.getState();
    if (
      !run ||
      borrowed ||
      run.events.length > 0 ||
      typeof run.domain !== 'string' ||
      useRoute.getState().path[0] !== 'play'
    )
      return;
    const [old, translated] = await Promise.all([
      builtInScenarios(domainId(run.domain), before),
      builtInScenarios(domainId(run.domain), lang),
    ]);
    const position = old.findIndex((scenario) => JSON.stringify(scenario) === JSON.stringify(run.scenario));
    const scenario = run.scenario.id === FREE_CHAT ? run.scenario : translated[position];
    if (scenario && usePlay.getState().run === run) await load({ ...freshRun(scenario, run.domain), id: run.id });
  });
}
