import type { ReactNode } from 'react';
import type { Problem } from '../../../core/problem.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { locatedProblemText } from '../../../messages/problems.ts';
import { reportMessages } from '../../../messages/report.ts';
import { localModels } from '../../base/players/models.ts';
import type { Suite, SuiteRow } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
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

/** Whether a model was typed for this agent, and is the one at fault. */
const hasOwnModel = ({ plan, typedModels }: Suite, index: number, { name = '' }: Problem): boolean =>
  typedModels[index] !== undefined && plan.configs[index]!.includes(name);

function ModelBox({ suite: { id, plan, typedModels }, index }: { suite: Suite; index: number }): ReactNode {
  return (
    <input
      aria-label={suitesMessages[useLang()].modelOf(plan.configs[index]!)}
      {...verbatim}
      defaultValue={typedModels[index]}
      onChange={({ target }) => reporting(() => suites.nameModel(id, index, target.value.trim()))}
    />
  );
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
        {hasOwnModel(suite, index, problem) ? (
          <ModelBox suite={suite} index={index} />
        ) : (
          <button onClick={() => localModels.askFor('agent')}>{shellMessages[lang].models}</button>
        )}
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
          {pause.role === 'agent' &&
            pause.problem.code === 'unknown_model' &&
            plan.configs.map(
              (config, index) =>
                hasOwnModel(suite, index, pause.problem) && <ModelBox key={config} suite={suite} index={index} />,
            )}
          <button onClick={() => localModels.askFor(pause.role)}>{shellMessages[lang].models}</button>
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
