import { useEffect, useState, type ReactNode } from 'react';
import { groupBy } from '../../../core/group.ts';
import { toProblem, type ProblemCode } from '../../../core/problem.ts';
import { domainNameOf, type Scenario } from '../../../core/scenario/scenario.ts';
import type { StrengthProblem } from '../../../core/strength/types.ts';
import { strengthProblemText } from '../../../messages/findings.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { wordingFor } from '../../../messages/wording.ts';
import { inParallel } from '../../../suites/in-parallel.ts';
import { engine } from '../../base/engine/engine.ts';
import { go } from '../../base/routes/route.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';
import { keyForScenario } from './editing.ts';
import { shelves } from './shelves.ts';

interface Checked {
  scenario: Scenario;
  problems: StrengthProblem[];
  idleIsJudged?: boolean;
}

const SCENARIOS_LISTED = 200;

async function checkOne(scenario: Scenario): Promise<Checked> {
  try {
    const { errors, warnings, idleIsJudged } = await engine.check(
      await resolveDomain(storage, domainNameOf(scenario)),
      scenario,
      wordingFor(scenario),
      { mutants: false },
    );
    return { scenario, problems: [...errors, ...warnings], idleIsJudged };
  } catch (error) {
    return { scenario, problems: [toProblem(error)] };
  }
}

function FaultyScenarios({
  code,
  group,
  onEdit,
}: {
  code?: string;
  group: Checked[];
  onEdit(scenario: Scenario): unknown;
}): ReactNode {
  const lang = useLang();
  const [listed, more] = useFirst(group, SCENARIOS_LISTED);
  return (
    <div className="row chips">
      {listed.map(({ scenario, problems }) => {
        const problem = problems.find((each) => each.code === code);
        return (
          <button
            key={scenario.id}
            className="chip"
            title={problem && strengthProblemText(problem, lang)}
            onClick={() => onEdit(scenario)}
          >
            {scenario.id}
          </button>
        );
      })}
      {more}
    </div>
  );
}

/** The strength check over a whole set, by kind of problem. Closing it stops it. */
export default function SetCheckDialog({ name, scenarios }: { name: string; scenarios: Scenario[] }): ReactNode {
  const lang = useLang();
  const m = workbenchMessages[lang];
  const [{ done, noted }, setProgress] = useState({ done: 0, noted: [] as (Checked & { index: number })[] });
  useEffect(() => {
    let open = true;
    const check = async (scenario: Scenario, index: number): Promise<void> => {
      const checked = { ...(await checkOne(scenario)), index };
      const isNoted = checked.problems.length > 0 || checked.idleIsJudged;
      if (open) setProgress((old) => ({ done: old.done + 1, noted: isNoted ? [...old.noted, checked] : old.noted }));
    };
    void inParallel(scenarios, engine.lanes, check, () => open);
    return () => void (open = false);
  }, [scenarios]);
  const inOrder = noted.toSorted((a, b) => a.index - b.index);
  const faulty = inOrder.filter(({ problems }) => problems.length > 0);
  const judged = inOrder.filter(({ idleIsJudged }) => idleIsJudged);

  const edit = (scenario: Scenario): Promise<void> => {
    closeDialog();
    return reporting(async () => go(['scenarios', await keyForScenario(shelves, scenario)]));
  };
  const labels: Partial<Record<ProblemCode, string>> = m.problemLabels;
  return (
    <Dialog title={m.strengthOf(name)}>
      <p className="muted">{m.checkAllLead}</p>
      {done < scenarios.length && <progress aria-label={m.strength} max={scenarios.length} value={done} />}
      <p role="status">
        {done < scenarios.length ? (
          m.checking
        ) : (
          <Mark tone={faulty.length > 0 ? 'broken' : 'met'}>{m.checkedSet(scenarios.length, faulty.length)}</Mark>
        )}
      </p>
      {[...groupBy(faulty, ({ problems }) => problems.map(({ code }) => code))].map(([code, group]) => (
        <section key={code} className="stack" data-code={code}>
          <h3>{m.problemCount(labels[code as ProblemCode] ?? code, group.length, scenarios.length)}</h3>
          <FaultyScenarios code={code} group={group} onEdit={edit} />
        </section>
      ))}
      {judged.length > 0 && (
        <section className="stack">
          <h3>{m.problemCount(m.idleUnjudged, judged.length, scenarios.length)}</h3>
          <FaultyScenarios group={judged} onEdit={edit} />
        </section>
      )}
    </Dialog>
  );
}
