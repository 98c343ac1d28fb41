import { useState, type ReactNode } from 'react';
import { own } from '../../../core/json.ts';
import { CRITERIA, JUDGES_SCORERS, ROLE_ADHERENCE } from '../../../core/run/judging.ts';
import { DEFAULT_TARGET_TURNS } from '../../../core/scenario/scenario.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { scorerQuestion, terms } from '../../../messages/terms.ts';
import { isJudging, useModels } from '../../base/players/models.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages, useLang } from '../../base/ui/language.ts';
import { useFirst } from '../../base/ui/use-first.tsx';
import { useSession } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { Answers } from './Answers.tsx';
import { FindingButton } from './FindingButton.tsx';
import { StandingMark, standingOf } from './standing.tsx';

const FINDINGS_LISTED = 100;

function Unjudged({ ended }: { ended: boolean }): ReactNode {
  const m = useMessages(panelMessages);
  const judging = useModels(isJudging);
  const session = useSession();
  if (isEmbedded || !session.models) return m.notJudged;
  if (judging && !ended) return m.judgeLater;
  return (
    <>
      {judging ? m.notJudged : m.skipped.role_adherence}{' '}
      <ActionButton className="link" action={() => session.judge()}>
        {judging ? m.judgeNow : m.chooseJudge}
      </ActionButton>
    </>
  );
}

function Reason({ name, shown: { view, run } }: { name: string; shown: Shown }): ReactNode {
  const m = useMessages(panelMessages);
  const lang = useLang();
  const [expanded, setExpanded] = useState(false);
  const { value, findings, warnings = [], explanation, answers = [], unchecked = [] } = view.scores[name]!;
  const unbroken = answers.filter((answer) => answer.value !== 'I');
  const all = [
    ...findings.toSorted((a, b) => Number(a.status === 'pending') - Number(b.status === 'pending')),
    ...warnings,
  ];
  const [first, more] = useFirst(all, FINDINGS_LISTED);
  if (view.end === 'ERROR') return <span className="muted">{m.seeError}</span>;
  if (value === 'skipped' && findings.length + answers.length === 0) {
    const ofRole = explanation ? `${m.cannotTell} ${explanation}` : <Unjudged ended={!!view.end} />;
    const ofOthers = name === CRITERIA ? m.forTheJudge(unchecked.length) : own(m.skipped, name);
    return <span className="muted">{name === ROLE_ADHERENCE ? ofRole : ofOthers}</span>;
  }
  const met =
    name === 'turn_efficiency'
      ? m.turnsUsed(view.turns, run.scenario.targetTurns ?? DEFAULT_TARGET_TURNS)
      : name === CRITERIA
        ? m.rulesMet(answers.filter((answer) => answer.value === 'C').length, answers.length)
        : explanation || own(m.met, name);
  const listed = expanded ? first : all.slice(0, Math.min(1, findings.length));
  const folded = all.length + unbroken.length - Math.min(1, findings.length);
  return (
    <div className="reason">
      <div>
        {findings.length === 0 && met}
        {listed.map((finding, index) => (
          <div key={index}>
            <FindingButton finding={finding} exact />
          </div>
        ))}
        {expanded && more}
        {expanded && <Answers answers={unbroken} />}
        {JUDGES_SCORERS.includes(name) && (value === 'C' || value === 'I') && <small> {terms[lang].opinion}</small>}
      </div>
      {folded > 0 && (
        <button className="link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? m.less : m.more(folded)}
        </button>
      )}
    </div>
  );
}

/** Every scorer by name, with its value and its exact findings: the table that a class is taught from. */
export function ScorerTable({ shown, hidden }: { shown: Shown; hidden: boolean }): ReactNode {
  const m = useMessages(panelMessages);
  const lang = useLang();
  const { view } = shown;
  return (
    <table className="scorer-table" aria-label={m.scores} hidden={hidden}>
      <tbody>
        {Object.keys(view.scores).map((name) => {
          const standing = standingOf(view, name);
          return (
            <tr key={name} data-scorer={name} data-value={standing}>
              <th scope="row" title={scorerQuestion(name, lang)}>
                {name}{' '}
                {!view.deciders.includes(name) && standing !== 'skipped' && view.end !== 'ERROR' && (
                  <small>{m.asAdvice}</small>
                )}
              </th>
              <td>
                <StandingMark standing={standing} />
              </td>
              <td>
                <Reason name={name} shown={shown} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
