import { useState, type ReactNode } from 'react';
import { own } from '../../../core/json.ts';
import { ROLE_ADHERENCE } from '../../../core/run/judging.ts';
import { DEFAULT_TARGET_TURNS } from '../../../core/scenario/scenario.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { scorerQuestion } from '../../../messages/terms.ts';
import { useModels } from '../../base/players/models.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Panel } from '../../base/ui/Panel.tsx';
import { useMessages, useLang } from '../../base/ui/language.ts';
import { useFirst } from '../../base/ui/use-first.tsx';
import { useSession } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { FindingButton } from './FindingButton.tsx';
import { StandingMark, standingOf } from './standing.tsx';

const FINDINGS_LISTED = 100;

function Unjudged({ ended }: { ended: boolean }): ReactNode {
  const m = useMessages(panelMessages);
  const judging = useModels((state) => state.judging);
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
  const [expanded, setExpanded] = useState(false);
  const { value, findings, warnings = [], explanation } = view.scores[name]!;
  const all = [
    ...findings.toSorted((a, b) => Number(a.status === 'pending') - Number(b.status === 'pending')),
    ...warnings,
  ];
  const [first, more] = useFirst(all, FINDINGS_LISTED);
  if (view.end === 'ERROR') return <span className="muted">{m.seeError}</span>;
  if (value === 'skipped' && findings.length === 0)
    return (
      <span className="muted">{name === ROLE_ADHERENCE ? <Unjudged ended={!!view.end} /> : own(m.skipped, name)}</span>
    );
  const met =
    name === 'turn_efficiency'
      ? m.turnsUsed(view.turns, run.scenario.targetTurns ?? DEFAULT_TARGET_TURNS)
      : explanation || own(m.met, name);
  const listed = expanded ? first : all.slice(0, Math.min(1, findings.length));
  const folded = all.length - Math.min(1, findings.length);
  return (
    <div className="reason">
      <div>
        {findings.length === 0 && met}
        {listed.map((finding, index) => (
          <div key={index}>
            <FindingButton finding={finding} />
          </div>
        ))}
        {expanded && more}
      </div>
      {folded > 0 && (
        <button className="link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? m.less : m.more(folded)}
        </button>
      )}
    </div>
  );
}

export function ScoresPanel({ shown }: { shown: Shown }): ReactNode {
  const m = useMessages(panelMessages);
  const lang = useLang();
  const { view } = shown;
  return (
    <Panel title={m.scores} className="scores">
      <table>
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
    </Panel>
  );
}
