import type { Lang } from '../../../core/lang.ts';
import { newId } from '../../../core/run/events.ts';
import { onDomain, type Scenario } from '../../../core/scenario/scenario.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';

/** A scenario with the usual keys in place, and nothing yet checked. */
export function newScenario(domain: string, lang: Lang): Scenario {
  const { newTitle, newLine } = workbenchMessages[lang];
  return {
    ...onDomain({ id: `new-${newId().slice(0, 4)}`, title: newTitle }, domain),
    ...(lang !== 'en' && { lang }),
    scenario: { instruction: '' },
    script: [newLine, '###STOP###'],
    actions: [],
    outputs: [],
  };
}
