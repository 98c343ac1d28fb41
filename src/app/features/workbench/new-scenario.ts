import { newId } from '../../../core/run/events.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../../../core/scenario/scenario.ts';
import { currentLang } from '../../base/ui/language.ts';

/** A scenario with the usual keys in place, and nothing yet checked. */
export function newScenario(
  domain = DEFAULT_DOMAIN,
  { newTitle, newLine }: { newTitle: string; newLine: string },
): Scenario {
  return {
    id: `new-${newId().slice(0, 4)}`,
    title: newTitle,
    ...(domain !== DEFAULT_DOMAIN && { domain }),
    ...(currentLang() !== 'en' && { lang: currentLang() }),
    scenario: { instruction: '' },
    script: [newLine, '###STOP###'],
    actions: [],
    outputs: [],
  };
}
