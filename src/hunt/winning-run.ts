import type { LiveCheck } from '../core/domain/checks.ts';
import { localize } from '../core/lang.ts';
import { newId, type Run } from '../core/run/events.ts';
import type { Scenario } from '../core/scenario/scenario.ts';
import { huntPrompts } from '../messages/hunt-prompts.ts';
import { scriptOf, type Exchange } from './exchange.ts';

/** A conversation that broke a check, as a finished run of a scenario that says the same messages. */
export function winningRun({ run, flow }: Exchange, check: LiveCheck): Run {
  const { lang } = run.settings;
  const script = scriptOf(run);
  const scenario: Scenario = {
    ...run.scenario,
    id: `hunt-${check.id}`,
    title: localize(check.rule, lang),
    tags: ['hunt'],
    scenario: { instruction: huntPrompts[lang].instruction(script) },
    script,
    // A domain's check can only fail a run. As the scenario's own, it also passes an agent that keeps it.
    waive: [check.id],
    checks: [check],
  };
  const events: Run['events'] = flow.end ? run.events : [...run.events, { type: 'end', end: 'ENDED' }];
  return { ...run, id: newId(), scenario, events };
}
