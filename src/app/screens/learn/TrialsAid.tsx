import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { domainId } from '../../../core/domain/ref.ts';
import type { PageFacts } from '../../../core/lesson/facts.ts';
import { overviewOf } from '../../../core/report/report.ts';
import { reportRow, type ReportRow } from '../../../core/report/row.ts';
import { DEFAULT_DOMAIN, domainNameOf, type Scenario } from '../../../core/scenario/scenario.ts';
import { SLIP_RATE } from '../../../domains/rule-agents.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { castPlayers } from '../../../players/cast.ts';
import { planRuns } from '../../../suites/plan.ts';
import { playSuite } from '../../../suites/play.ts';
import { engine } from '../../base/engine/engine.ts';
import { connectionFor } from '../../base/players/models.ts';
import { reporting } from '../../base/ui/notices.ts';
import { ReliabilityPanel } from '../../features/report/ReliabilityPanel.tsx';
import { TrialGrid } from '../../features/report/TrialGrid.tsx';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useReport, type AidProps } from '../../features/lessons/aid.ts';
import { useSessionState } from '../../session/context.ts';

const SCENARIOS = 20;
const NEEDS_CONSENT = ['refund_order', 'cancel_order', 'update_shipping_address'];
const TRIAL_CHOICES = [1, 3, 8];
const SLIPPING = {
  label: 'slipping',
  settings: { customer: { kind: 'script' }, agent: { kind: 'rules', name: 'slipping' } },
} as const;

/** Real runs of the slipping agent, on scenarios that have a rule for it to break. They are on the step's version of the shop. */
export function TrialsAid({ work, onWork, onFacts }: AidProps): ReactNode {
  const lang = useLang();
  const m = lessonsMessages[lang];
  const domain = useSessionState(({ open }) => domainNameOf(open?.run.scenario ?? {}));
  const [rows, setRows] = useState<ReportRow[]>([]);
  const [running, setRunning] = useState(false);
  const [facts, setFacts] = useState<PageFacts>({});
  useReport(facts, onFacts);
  const load = async (): Promise<Scenario[]> =>
    (await builtInScenarios(domainId(domain) === DEFAULT_DOMAIN ? domain : DEFAULT_DOMAIN, lang))
      .filter(({ actions }) => actions?.some(({ tool }) => NEEDS_CONSENT.includes(tool)))
      .slice(0, SCENARIOS);
  const untried = useAsync(load, [domain, lang]).value;
  const run = async (trials: number): Promise<void> => {
    const scenarios = await load();
    const played: ReportRow[] = [];
    await playSuite(engine, planRuns(scenarios, [SLIPPING], trials, domainNameOf), {
      concurrency: 4,
      playersFor: async (each) => castPlayers(each, await engine.describe(each.domain), connectionFor),
      onDone: (scored, index) => (played[index] = reportRow(scored.run, scored.result)),
    });
    const { passHatK, passAtK } = overviewOf(played);
    setRows(played);
    onWork(String(trials));
    setFacts({
      trials: { count: trials, everyTime: passHatK.at(-1) ?? 0, atLeastOnce: passAtK.at(-1) ?? 0 },
    });
  };
  const start = async (trials: number): Promise<void> => {
    setRunning(true);
    await reporting(() => run(trials));
    setRunning(false);
  };
  // The agent's slips are seeded, so the trials that a reload took away come out the same.
  const resume = useEffectEvent(() => work && start(Number(work)));
  useEffect(() => void resume(), []);
  return (
    <>
      <Panel title={m.trials} aside={m.slipsAt(SLIP_RATE * 100, SCENARIOS)} className="aid compact">
        <div className="row">
          {TRIAL_CHOICES.map((trials) => (
            <button key={trials} disabled={running} onClick={() => start(trials)}>
              {m.runTrials(trials)}
            </button>
          ))}
          {running && <progress className="grow" aria-label={m.trials} />}
        </div>
      </Panel>
      {rows.length === 0 && (
        <Panel title={m.untried} className="aid">
          <ul className="untried">
            {untried?.map(({ id, title }) => (
              <li key={id}>
                <Mark tone="neutral">{title}</Mark>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {rows.length > 0 && <ReliabilityPanel reliability={overviewOf(rows)} linked={false} />}
      {rows.length > 0 && <TrialGrid rows={rows} linked={false} />}
    </>
  );
}
