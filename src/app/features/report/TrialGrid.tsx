import { useMemo, type ReactNode } from 'react';
import { byScenario, passPoints } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { sum } from '../../../core/sum.ts';
import { runsMessages } from '../../../messages/page/runs.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { terms } from '../../../messages/terms.ts';
import { addressOf } from '../../base/routes/route.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { VERDICT_TONES } from '../../base/ui/Status.tsx';
import { VirtualList } from '../../base/ui/VirtualList.tsx';
import './report.css';
import { RunsLink } from './RunsLink.tsx';

/** As many as leave room for a name on their line. The count beside them opens them all. */
const TRIALS_SHOWN = 10;

interface TrialGridProps {
  rows: readonly ReportRow[];
  /** Whether the runs are stored, and so can be opened. */
  linked?: boolean;
}

export function TrialGrid({ rows, linked = true }: TrialGridProps): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const scenarios = useMemo(() => {
    const listed = [...byScenario(rows).values()].map((trials) => {
      const points = passPoints(trials);
      const passes = sum(points);
      return { trials, passes, counted: points.length, flaky: passes > 0 && passes < points.length };
    });
    const rank = ({ flaky, passes }: (typeof listed)[number]): number => (flaky ? 0 : passes === 0 ? 1 : 2);
    return listed.sort((a, b) => rank(a) - rank(b));
  }, [rows]);
  const cell = ({ runId, trial, verdict }: ReportRow): ReactNode => {
    const props = {
      className: `trial ${VERDICT_TONES[verdict]}`,
      'aria-label': `${m.trial(trial)}: ${terms[lang].verdicts[verdict]}`,
      children: <Icon name={VERDICT_TONES[verdict]} alone />,
    };
    return linked ? (
      <a key={runId} href={addressOf('play', runId)} {...props} />
    ) : (
      <span key={runId} role="img" {...props} />
    );
  };
  return (
    <Panel title={m.grid} aside={m.flakyCount(scenarios.filter(({ flaky }) => flaky).length)}>
      <VirtualList
        className="trial-grid"
        label={m.grid}
        items={scenarios}
        keyOf={({ trials }) => trials[0]!.scenarioKey}
        rowHeight={31}
        keepAs={linked ? 'grid' : undefined}
      >
        {({ trials, passes, counted, flaky }) => {
          const label = scenarioLabel(trials[0]!);
          const pair = (['pass', 'fail'] as const).map(
            (verdict) => trials.find((row) => row.verdict === verdict)?.runId ?? '',
          );
          return (
            <div className="trial-row">
              <span title={label}>{label}</span>
              <span className="row">{trials.slice(0, TRIALS_SHOWN).map(cell)}</span>
              {linked ? (
                <RunsLink list={['scenario', trials[0]!.scenarioKey]}>{`${passes}/${counted}`}</RunsLink>
              ) : (
                <span>{`${passes}/${counted}`}</span>
              )}
              <small>
                {flaky && (linked ? <a href={addressOf('compare', ...pair)}>{runsMessages[lang].compare}</a> : m.flaky)}
              </small>
            </div>
          );
        }}
      </VirtualList>
    </Panel>
  );
}
