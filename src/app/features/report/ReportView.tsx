import { memo, useMemo, useState, type ReactNode } from 'react';
import { groupBy } from '../../../core/group.ts';
import { buildReport } from '../../../core/report/report.ts';
import { agreesWithRecord, type ReportRow } from '../../../core/report/row.ts';
import { average, interval, percent, VERDICTS } from '../../../formats/report-tables.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { terms } from '../../../messages/terms.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { Mark, VerdictMark } from '../../base/ui/Status.tsx';
import { Causes } from './Causes.tsx';
import { Comparison } from './Comparison.tsx';
import { Groups, Tallies } from './estimate-tables.tsx';
import { Overlap } from './Overlap.tsx';
import { ReliabilityPanel } from './ReliabilityPanel.tsx';
import { Opens, RunList } from './RunList.tsx';
import { TrialGrid } from './TrialGrid.tsx';

export const ReportView = memo(function ReportView({ rows: all }: { rows: readonly ReportRow[] }): ReactNode {
  const lang = useLang();
  const [m, words, t] = [reportMessages[lang], suitesMessages[lang], terms[lang]];
  const configs = useMemo(() => groupBy(all, ({ config }) => config), [all]);
  const [chosen, setChosen] = useState<string>();
  const config = chosen !== undefined && configs.has(chosen) ? chosen : all[0]!.config;
  const rows = configs.get(config)!;
  const report = useMemo(() => buildReport(rows), [rows]);
  const { passRate, verdicts, recorded, meanTurns } = report;
  const disagreeing = recorded && recorded.agree < recorded.total;
  return (
    <div className="cards report">
      {configs.size > 1 && <Comparison configs={configs} />}
      <section className="card stack wide-panel headline" aria-label={m.title}>
        {configs.size > 1 && (
          <Choices
            label={words.configuration}
            options={[...configs.keys()].map((name) => [name, name])}
            isChosen={(name) => name === config}
            onChoose={setChosen}
          />
        )}
        <dl className="tiles">
          <div>
            <dt>{m.passRate}</dt>
            <dd>
              <Opens
                title={m.passRate}
                runs={() => rows.filter(({ verdict }) => verdict === 'pass' || verdict === 'fail')}
              >
                {percent(passRate?.mean)}
              </Opens>{' '}
              <small>{interval(passRate)}</small>
            </dd>
          </div>
          {VERDICTS.map((verdict) => (
            <div key={verdict} data-verdict={verdict}>
              <dt>
                <VerdictMark verdict={verdict} />
              </dt>
              <dd>
                <Opens title={t.verdicts[verdict]} runs={() => rows.filter((row) => row.verdict === verdict)}>
                  {verdicts[verdict]}
                </Opens>
              </dd>
            </div>
          ))}
          <div>
            <dt>{m.meanTurns}</dt>
            <dd>
              <Opens title={m.runs} runs={() => rows}>
                {average(meanTurns)}
              </Opens>
            </dd>
          </div>
        </dl>
        <small>
          {words.intervalsNote}{' '}
          {verdicts.error + verdicts.unscored > 0 && m.trialsLeftOut(verdicts.error, verdicts.unscored)}
        </small>
        {recorded && (
          <p className="recorded">
            <Mark tone={disagreeing ? 'broken' : 'met'}>{m.recorded(recorded.agree, recorded.total)}</Mark>{' '}
            {disagreeing && (
              <Opens title={words.disagreements} runs={() => rows.filter((row) => agreesWithRecord(row) === false)}>
                {words.disagreements}
              </Opens>
            )}
          </p>
        )}
      </section>
      <Tallies
        title={m.scorers}
        heading={m.scorer}
        tallies={report.scorers}
        hints={t.scorers}
        rows={rows}
        valueOf={(row, name) => row.values[name]}
      />
      <Causes causes={report.causes} rows={rows} />
      <ReliabilityPanel rows={rows} reliability={report} />
      <TrialGrid rows={rows} />
      <Groups
        title={m.byPersona}
        heading={m.persona}
        groups={report.byPersona}
        rows={rows}
        isIn={(row, name) => row.persona === name}
      />
      <Groups
        title={m.byTag}
        heading={m.tag}
        groups={report.byTag}
        rows={rows}
        isIn={(row, name) => row.tags.includes(name)}
      />
      <Tallies
        title={m.modes}
        heading={m.mode}
        tallies={report.modes}
        hints={t.modes}
        rows={rows}
        valueOf={(row, name) => row.modes[name]}
      />
      <Overlap rows={rows} />
      <Panel title={words.allRuns} className="wide-panel">
        <RunList rows={rows} label={words.allRuns} />
      </Panel>
    </div>
  );
});
