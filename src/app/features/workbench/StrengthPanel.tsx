import type { ReactNode } from 'react';
import { hasTwoSides, sideOf } from '../../../core/domain/sides.ts';
import type { Run, RunEvent } from '../../../core/run/events.ts';
import { newRun } from '../../../core/run/new-run.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { survives } from '../../../core/strength/survives.ts';
import type { Mutant } from '../../../core/strength/types.ts';
import { fixText, judgedText, mutantText } from '../../../messages/mutants.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { REFERENCE } from '../../base/players/choices.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { Panel } from '../../base/ui/Panel.tsx';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { SideMark } from '../../base/ui/SideMark.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { useLang } from '../../base/ui/language.ts';
import type { CheckedScenario } from './use-checked-scenario.ts';

/** It outlasts an edit, so that a button that is about to be pressed never turns into another mutant's. */
const keyOf = ({ kind, index, field, action }: Mutant): string => JSON.stringify([kind, index, field, action?.tool]);

interface StrengthPanelProps {
  checked: CheckedScenario;
  onFix(patch: Partial<Scenario>): void;
  /** Opens a made-up conversation as a run. */
  onOpen?(run: Run): unknown;
}

export function StrengthPanel({
  checked: { valid, strength, strengthIsCurrent, info },
  onFix,
  onOpen,
}: StrengthPanelProps): ReactNode {
  const lang = useLang();
  const m = workbenchMessages[lang];
  if (!valid || !strength) {
    return (
      <Panel title={m.strength} aside={m.strengthAsks} className="strength">
        <p className="muted">{valid ? m.checking : m.needsValid}</p>
      </Panel>
    );
  }
  const { mutants, errors, warnings, ideal, idle, idleIsJudged, judged } = strength;
  const opener = (events: RunEvent[] | undefined, content: ReactNode): ReactNode => {
    if (!events || !onOpen) return <span>{content}</span>;
    const settings = { customer: REFERENCE, agent: REFERENCE };
    const show = (): unknown => onOpen({ ...newRun(valid.scenario, settings, valid.domain), events });
    return (
      <ActionButton className="finding" title={m.openAsRun} action={show}>
        {content}
      </ActionButton>
    );
  };
  const referenceFails = errors.some(({ code }) => code !== 'unknown_path');
  const idlePasses = warnings.some(({ code }) => code === 'do_nothing_passes');
  const checksNothing = warnings.some(({ code }) => code === 'no_checks');
  const caught = mutants.filter(({ caughtBy }) => caughtBy.length > 0).length;
  return (
    <Panel title={m.strength} aside={m.strengthAsks} className="strength">
      <div className="row links">
        {opener(
          ideal,
          <Mark tone={referenceFails ? 'broken' : ideal ? 'met' : 'neutral'}>
            {referenceFails ? m.referenceFails : ideal ? m.referencePasses : m.noReference}
          </Mark>,
        )}
        {opener(
          idle,
          <Mark tone={idlePasses || checksNothing ? 'broken' : idleIsJudged ? 'neutral' : 'met'}>
            {checksNothing ? m.checksNothing : idlePasses ? m.idlePasses : idleIsJudged ? m.idleUnjudged : m.idleFails}
          </Mark>,
        )}
      </div>
      {!valid.scenario.actions && (
        <p className="muted">{idlePasses && valid.scenario.checks ? m.onlyRules : m.addActions}</p>
      )}
      {!!judged && <p className="muted">{judgedText(judged, lang)}</p>}
      {mutants.length > 0 && <p>{m.caught(caught, mutants.length, mutants.filter(survives).length)}</p>}
      {mutants.length > 0 && (
        <ul className="mutants">
          {mutants
            .toSorted((a, b) => Number(survives(b)) - Number(survives(a)))
            .map((mutant) => (
              <li key={keyOf(mutant)} data-kind={mutant.kind} data-survives={survives(mutant)}>
                <div className="grow">
                  {opener(mutant.events, <Sentence text={mutantText(mutant, lang)} />)}
                  {mutant.caughtBy.length > 0 && <small>{mutant.caughtBy.join(', ')}</small>}
                </div>
                {mutant.action && info && hasTwoSides(info) && <SideMark side={sideOf(info, mutant.action.tool)} />}
                {mutant.fix && (
                  <button className="chip" disabled={!strengthIsCurrent} onClick={() => onFix(mutant.fix!.patch)}>
                    <Icon name="plus" />
                    {fixText(mutant.fix, lang)}
                  </button>
                )}
                {mutant.caughtBy.length > 0 ? (
                  <Mark tone="met">{m.isCaught}</Mark>
                ) : (
                  <Mark tone={mutant.harmless ? 'neutral' : 'broken'}>{mutant.harmless ? m.harmless : m.survives}</Mark>
                )}
              </li>
            ))}
        </ul>
      )}
    </Panel>
  );
}
