import { useMemo, type ReactNode } from 'react';
import { byScenario, passPoints } from '../../core/report/report.ts';
import type { ReportRow } from '../../core/report/row.ts';
import { sum, type Reliability } from '../../core/report/statistics.ts';
import { runsMessages } from '../../messages/page/runs.ts';
import { suitesMessages } from '../../messages/page/suites.ts';
import { reportMessages } from '../../messages/report.ts';
import { terms } from '../../messages/terms.ts';
import { addressOf } from '../shell/route.ts';
import { scenarioLabel } from '../ui/format.ts';
import { useLang } from '../ui/language.ts';
import { Headings, Panel } from '../ui/Panel.tsx';
import { SIGNS, VERDICT_TONES } from '../ui/Status.tsx';
import { VirtualList } from '../ui/VirtualList.tsx';
import { ReliabilityCurves } from './charts.tsx';
import './report.css';
import { Opens } from './RunList.tsx';

const TRIALS_SHOWN = 20;

interface TrialsProps {
  rows: readonly ReportRow[];
  /** Whether the runs are stored, and so can be opened. */
  linked?: boolean;
}

export function ReliabilityPanel({
  rows,
  reliability,
  linked = true,
}: TrialsProps & { reliability: Reliability }): ReactNode {
  const lang = useLang();
  const m = reportMessages[lang];
  const { passHatK, passAtK, scenariosLeftOut } = reliability;
  const figure = (name: string, index: number, share: number): ReactNode => {
    const behind = (): ReportRow[] =>
      [...byScenario(rows).values()].filter((trials) => passPoints(trials).length > index).flat();
    return linked ? (
      <Opens title={`${name}${index + 1}`} runs={behind}>
        {share.toFixed(3)}
      </Opens>
    ) : (
      share.toFixed(3)
    );
  };
  return (
    <Panel title={m.reliability} className="reliability">
      <div className="chart-and-table">
        {passHatK.length > 1 ? (
          <ReliabilityCurves reliability={reliability} label={m.reliability} />
        ) : (
          <p className="muted">{suitesMessages[lang].needsTrials}</p>
        )}
        <div className="scrolls" tabIndex={0}>
          <table className="figures">
            <Headings
              names={[
                'k',
                'pass^k',
                'pass@k',
                <span key="out" title={m.scenariosLeftOut}>
                  {suitesMessages[lang].leftOut}
                </span>,
              ]}
            />
            <tbody>
              {passHatK.slice(0, 100).map((share, index) => (
                <tr key={index}>
                  <th scope="row">{index + 1}</th>
                  <td>{figure('pass^', index, share)}</td>
                  <td>{figure('pass@', index, passAtK[index]!)}</td>
                  <td>{scenariosLeftOut[index]}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </Panel>
  );
}

export function TrialGrid({ rows, linked = true }: TrialsProps): ReactNode {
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
      children: SIGNS[VERDICT_TONES[verdict]],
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
                <Opens title={label} runs={() => trials}>{`${passes}/${counted}`}</Opens>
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
