import { useState, type ReactNode } from 'react';
import type { Problem } from '../../../core/problem.ts';
import type { Role } from '../../../core/run/players.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { locatedProblemText } from '../../../messages/problems.ts';
import { reportMessages } from '../../../messages/report.ts';
import { localModels } from '../../base/players/models.ts';
import type { Suite, SuiteRow } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Field } from '../../base/ui/Field.tsx';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { verbatim } from '../../base/ui/verbatim.ts';
import { suites } from './actions.ts';
import { standingOf } from './standing.ts';

/** What a provider says of a name that is mistyped, or is not that of a model for this job. */
const WRONG_MODEL: Problem['code'][] = ['unknown_model', 'no_tool_support', 'provider_refused'];

function Note({ text, tone = '', children }: { text: string; tone?: string; children?: ReactNode }): ReactNode {
  return (
    <div className={`note ${tone}`} role={tone === 'broken' ? 'alert' : undefined}>
      <span>
        <Sentence text={text} />
      </span>
      {children}
    </div>
  );
}

interface ModelRemedyProps {
  suite: Suite;
  /** The places in the plan of the agents that the problem may be about. */
  suspects: number[];
  role: Role;
  problem: Problem;
}

/** A box for each agent whose own model is at fault, or else the way to Models, where the others' is chosen. */
function ModelRemedy({ suite: { id, plan, typedModels }, suspects, role, problem }: ModelRemedyProps): ReactNode {
  const lang = useLang();
  // As they were when the problem came, so that a box stays while it is typed in.
  const [refused] = useState(typedModels);
  const faulty = suspects.filter((index) => refused[index] && refused[index] === (problem.name ?? refused[index]));
  if (faulty.length === 0)
    return <button onClick={() => localModels.askFor(role)}>{shellMessages[lang].models}</button>;
  return faulty.map((index) => (
    <Field key={index} label={suitesMessages[lang].modelOf(plan.configs[index]!)}>
      <input
        {...verbatim}
        defaultValue={typedModels[index]}
        onChange={({ target }) => reporting(() => suites.nameModel(id, index, target.value.trim()))}
      />
    </Field>
  ));
}

/** For each agent whose every run was refused for its model: why, and a box for the right name. */
function WrongModels({ suite, rows }: Omit<SuiteNotesProps, 'idle'>): ReactNode {
  const { plan } = suite;
  const lang = useLang();
  return plan.configs.map((config, index) => {
    const own = rows.filter((row) => row.config === config);
    const problem = own.every(({ end }) => end === 'ERROR') ? own[0]?.finding?.problem : undefined;
    if (!problem || !WRONG_MODEL.includes(problem.code)) return null;
    return (
      <Note key={config} tone="broken" text={locatedProblemText(problem, lang)}>
        <ModelRemedy suite={suite} suspects={[index]} role="agent" problem={problem} />
      </Note>
    );
  });
}

interface SuiteNotesProps {
  suite: Suite;
  rows: readonly SuiteRow[];
  idle: boolean;
}

/** What keeps a suite from being whole, each with its remedy, and what a reader of its report should know. */
export function SuiteNotes({ suite, rows, idle }: SuiteNotesProps): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const { id, plan, runCount } = suite;
  const pause = idle && standingOf(suite) === 'paused' ? suite.pause : undefined;
  const unjudged = rows.filter((row) => row.unjudged).length;
  const edited = rows.filter((row) => row.edited).length;
  const leaveOut = <ActionButton action={() => suites.leaveJudgeOut(id)}>{m.leaveJudgeOut}</ActionButton>;
  return (
    <>
      {pause && (
        <Note tone="broken" text={m.paused(locatedProblemText(pause.problem, lang))}>
          <ModelRemedy
            suite={suite}
            suspects={pause.role === 'agent' && pause.problem.code === 'unknown_model' ? [...plan.configs.keys()] : []}
            role={pause.role}
            problem={pause.problem}
          />
          {pause.role === 'judge' && unjudged === 0 && leaveOut}
        </Note>
      )}
      {idle && plan.concurrency !== undefined && <WrongModels suite={suite} rows={rows} />}
      {idle && unjudged > 0 && (
        <Note tone="pending" text={reportMessages[lang].unjudgedLeftOut(unjudged)}>
          <ActionButton action={() => suites.judgeAgain(id)}>
            {(rows.some((row) => row.unjudged === 'failed') ? m.judgeAgain : m.judge)(unjudged)}
          </ActionButton>
          {leaveOut}
        </Note>
      )}
      {runCount < plan.total && <Note tone="pending" text={m.partlyHere(runCount, plan.total)} />}
      {edited > 0 && <Note text={m.scoredByEdits(edited)} />}
    </>
  );
}
