import { memo, useMemo, type ReactNode } from 'react';
import { groupBy } from '../../../core/group.ts';
import { own } from '../../../core/json.ts';
import { buildReport, type Report } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { scorerQuestion, terms } from '../../../messages/terms.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { useKeptScroll } from '../../base/ui/kept-scroll.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { Causes } from './Causes.tsx';
import { Comparison } from './Comparison.tsx';
import { Groups, Tallies } from './estimate-tables.tsx';
import { Headline } from './Headline.tsx';
import { NameSelect } from './NameSelect.tsx';
import { OpenList } from './OpenList.tsx';
import { Overlap } from './Overlap.tsx';
import { ReliabilityPanel } from './ReliabilityPanel.tsx';
import type { Scope } from './run-lists.ts';
import { RunList } from './RunList.tsx';
import { TrialGrid } from './TrialGrid.tsx';
import { useChoice } from './use-choice.ts';

function Panels({ report, rows }: { report: Report; rows: readonly ReportRow[] }): ReactNode {
  const lang = useLang();
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  return (
    <>
      <Tallies
        kind="scorer"
        title={m.scorers}
        tallies={report.scorers}
        hintFor={(name) => scorerQuestion(name, lang)}
      />
      <Causes causes={report.causes} />
      <ReliabilityPanel reliability={report} />
      <TrialGrid rows={rows} />
      <Groups kind="persona" title={m.byPersona} groups={report.byPersona} />
      <Groups kind="tag" title={m.byTag} groups={report.byTag} />
      <Tallies kind="mode" title={m.modes} tallies={report.modes} hintFor={(name) => own(terms[lang].modes, name)} />
      <Overlap rows={rows} scorers={Object.keys(report.scorers)} />
      <Panel title={words.allRuns} className="wide-panel">
        <RunList rows={rows} label={words.allRuns} keepAs="all runs" />
      </Panel>
    </>
  );
}

interface ReportViewProps {
  rows: readonly ReportRow[];
  /** The agents' labels, in the order of the plan. The first is the baseline, whichever finishes first. */
  configs: readonly string[];
}

/** A report. What is chosen or open in it lives in the address. */
export const ReportView = memo(function ReportView({ rows: all, configs }: ReportViewProps): ReactNode {
  const lang = useLang();
  const words = suitesMessages[lang];
  const [agent, chooseAgent] = useChoice('agent', configs, configs[0]!);
  const [baseline, chooseBaseline] = useChoice('baseline', configs, configs[0]!);
  const [candidate, chooseCandidate] = useChoice('candidate', configs, configs[1] ?? configs[0]!);
  const byConfig = useMemo(() => groupBy(all, ({ config }) => config), [all]);
  const scope = useMemo((): Scope => {
    const of = (config: string): ReportRow[] => byConfig.get(config) ?? [];
    return { lang, rows: of(agent), baseline: of(baseline), candidate: of(candidate) };
  }, [byConfig, lang, agent, baseline, candidate]);
  const { rows } = scope;
  const report = useMemo(() => buildReport(rows), [rows]);
  useKeptScroll('page');
  return (
    <div className="cards report">
      {configs.length > 1 && (
        <Comparison scope={scope}>
          <NameSelect label={words.baseline} names={configs} value={baseline} onChange={chooseBaseline} />
          <span aria-hidden="true">→</span>
          <NameSelect label={words.candidate} names={configs} value={candidate} onChange={chooseCandidate} />
        </Comparison>
      )}
      <section className="card stack wide-panel headline" aria-label={reportMessages[lang].title}>
        {configs.length > 1 && (
          <Choices
            label={words.configuration}
            options={configs.map((name) => [name, name])}
            isChosen={(name) => name === agent}
            onChoose={chooseAgent}
          />
        )}
        {rows.length > 0 ? <Headline report={report} /> : <p className="muted">{words.nothingYet}</p>}
      </section>
      {rows.length > 0 && <Panels report={report} rows={rows} />}
      <OpenList scope={scope} />
    </div>
  );
});
