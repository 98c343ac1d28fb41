import { memo, useMemo, type ReactNode } from 'react';
import { own } from '../../../core/json.ts';
import { byAgent } from '../../../core/report/answer.ts';
import { overviewOf, type Overview } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { tagName } from '../../../messages/tags.ts';
import { scorerQuestion, terms } from '../../../messages/terms.ts';
import { personaName } from '../../../suites/lineup.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useKeptScroll } from '../../base/ui/kept-scroll.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { AgentGrid } from './AgentGrid.tsx';
import { Answer } from './Answer.tsx';
import { Causes } from './Causes.tsx';
import { Comparison } from './Comparison.tsx';
import { Groups, Tallies } from './estimate-tables.tsx';
import { Headline } from './Headline.tsx';
import { NameSelect } from './NameSelect.tsx';
import { OpenList } from './OpenList.tsx';
import { Overlap } from './Overlap.tsx';
import { ReliabilityPanel } from './ReliabilityPanel.tsx';
import { RewardParts } from './RewardParts.tsx';
import type { Scope } from './run-lists.ts';
import { RunList } from './RunList.tsx';
import { TrialGrid } from './TrialGrid.tsx';
import { useChoice } from './use-choice.ts';
import { useLineup } from './use-lineup.ts';

/** Each breakdown is worked out by its own panel, so that the page can answer between them. */
function Panels({ report, scope: { rows, lineup, lang } }: { report: Overview; scope: Scope }): ReactNode {
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  return (
    <>
      <Causes causes={report.causes} />
      <TrialGrid rows={rows} />
      <RewardParts recorded={report.recorded} />
      <ReliabilityPanel reliability={report} />
      <Groups kind="persona" title={m.byPersona} rows={rows} nameOf={(id) => personaName(lineup, id)} />
      <Groups kind="tag" title={m.byTag} rows={rows} nameOf={(tag) => tagName(tag, lang)} />
      <Tallies kind="scorer" title={m.scorers} rows={rows} hintFor={(name) => scorerQuestion(name, lang)} />
      <Tallies kind="mode" title={m.modes} rows={rows} hintFor={(name) => own(terms[lang].modes, name)} />
      <Overlap rows={rows} />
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
  /** How many runs there should be. */
  planned: number;
}

/** A report. What is chosen or open in it lives in the address. */
export const ReportView = memo(function ReportView({ rows: all, configs, planned }: ReportViewProps): ReactNode {
  const lang = useLang();
  const words = suitesMessages[lang];
  const [agent, chooseAgent] = useChoice('agent', configs, configs[0]!);
  const [baseline, chooseBaseline] = useChoice('baseline', configs, configs[0]!);
  const [candidate, chooseCandidate] = useChoice('candidate', configs, configs[1] ?? configs[0]!);
  const agents = useMemo(() => byAgent(all, configs), [all, configs]);
  const reports = useMemo(() => new Map([...agents].map(([name, rows]) => [name, overviewOf(rows)])), [agents]);
  const lineup = useLineup(all);
  const scope = useMemo((): Scope => {
    const of = (config: string): ReportRow[] => agents.get(config) ?? [];
    return { lang, agents, lineup, rows: of(agent), baseline: of(baseline), candidate: of(candidate) };
  }, [agents, lineup, lang, agent, baseline, candidate]);
  const { rows } = scope;
  const report = reports.get(agent)!;
  useKeptScroll('page');
  return (
    <div className="cards report">
      <Answer rows={all} reports={reports} planned={planned} lineup={lineup} />
      {configs.length > 1 && (
        <>
          <Comparison scope={scope} pair={[baseline, candidate]}>
            <NameSelect label={words.baseline} names={configs} value={baseline} onChange={chooseBaseline} />
            <Icon name="forward" alone />
            <NameSelect label={words.candidate} names={configs} value={candidate} onChange={chooseCandidate} />
          </Comparison>
          <AgentGrid scope={scope} pair={[baseline, candidate]} />
        </>
      )}
      <section className="card stack wide-panel totals" aria-label={reportMessages[lang].title}>
        {configs.length > 1 && (
          <div className="row">
            <h2>{words.inDetail}</h2>
            <Choices
              label={words.inDetail}
              options={configs.map((name) => [name, name])}
              isChosen={(name) => name === agent}
              onChoose={chooseAgent}
            />
          </div>
        )}
        {rows.length > 0 ? <Headline report={report} /> : <p className="muted">{words.nothingYet}</p>}
      </section>
      {rows.length > 0 && <Panels report={report} scope={scope} />}
      <OpenList scope={scope} />
    </div>
  );
});
