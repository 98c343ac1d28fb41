import { useState, type ReactNode } from 'react';
import { MODES, type Mode } from '../../../core/scenario/scenario.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { terms } from '../../../messages/terms.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { Panel } from '../../base/ui/Panel.tsx';
import { SignMark } from '../../base/ui/Status.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { lanesOf } from './lanes.ts';
import { LanesView } from './LanesView.tsx';
import './trajectory.css';

const Rules = onFirstUse(() => import('./Rules.tsx'));

export function TrajectoryPanel({ shown: { view, run, domain } }: { shown: Shown }): ReactNode {
  const m = useMessages(panelMessages);
  const t = useMessages(terms);
  const session = useSession();
  const mode = useSessionState((state) => state.mode) ?? view.mode;
  const [unfoldedRun, setUnfoldedRun] = useState<string>();
  const [showsRules, setShowsRules] = useState(false);
  const unfolded = unfoldedRun === run.id;
  const trajectory = view.trajectories[mode];
  const rules = trajectory.checks.filter(({ kind }) => kind !== 'call');
  const breaches = view.causes.filter(({ kind }) => kind === 'policy_breach');
  const isAdvice =
    !run.scenario.expectedTrajectory && domain.conventions.trajectoryFromReference && !!run.scenario.actions;
  const expectsSomething = !!run.scenario.expectedTrajectory || isAdvice;
  const chip = (name: Mode): ReactNode => {
    const { status } = view.trajectories[name];
    return (
      <span title={t.modes[name]} data-mode={name} data-status={status}>
        {(status === 'broken' || (status === 'met' && view.step > 0)) && <SignMark status={status} />} {name}
      </span>
    );
  };
  const modes = expectsSomething && (
    <Choices
      label={m.modes}
      options={MODES.map((name) => [name, chip(name)])}
      isChosen={(name) => name === mode}
      onChoose={(name) => session.showMode(name)}
    />
  );
  return (
    <Panel title={m.trajectory} aside={m.trajectoryAsks} actions={modes} className="trajectory">
      <LanesView
        lanes={lanesOf(trajectory, view.callCount, unfolded, breaches)}
        unexpected={m.noTrajectory}
        ended={!!view.end}
        onUnfold={() => setUnfoldedRun(run.id)}
      />
      {(expectsSomething || unfolded) && (
        <div className="mode-line">
          <small className="grow">
            {expectsSomething && m.modeMeans(mode, t.modes[mode], mode === view.mode ? undefined : view.mode)}{' '}
            {isAdvice && m.advice}
          </small>
          {unfolded && (
            <button className="link" onClick={() => setUnfoldedRun(undefined)}>
              {m.fold}
            </button>
          )}
          {rules.length > 0 && (
            <button className="link" aria-expanded={showsRules} onClick={() => setShowsRules(!showsRules)}>
              {m.ruleCount(rules.length, rules.filter(({ findings }) => findings.length > 0).length)}
            </button>
          )}
        </div>
      )}
      {showsRules && rules.length > 0 && <Rules rules={rules} ended={!!view.end} />}
    </Panel>
  );
}
