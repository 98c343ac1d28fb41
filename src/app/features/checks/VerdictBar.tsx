import { useState, type ReactNode } from 'react';
import { playMessages } from '../../../messages/page/play.ts';
import { terms } from '../../../messages/terms.ts';
import { Mark, VERDICT_TONES, type Tone } from '../../base/ui/Status.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useFirst } from '../../base/ui/use-first.tsx';
import type { Shown } from '../../session/state.ts';
import { FindingButton } from './FindingButton.tsx';
import { JudgeActions } from './JudgeActions.tsx';
import { NotChecked } from './NotChecked.tsx';

const FINDINGS_LISTED = 50;

export function VerdictBar({ shown, children }: { shown: Shown; children?: ReactNode }): ReactNode {
  const m = useMessages(playMessages);
  const t = useMessages(terms);
  const { view } = shown;
  const [expanded, setExpanded] = useState(false);
  const findings = view.causes.filter(({ status }) => status === 'broken');
  const [first, ...others] = findings;
  const [listed, more] = useFirst(others, FINDINGS_LISTED);
  const openTone = first ? 'broken' : view.step === 0 ? 'neutral' : 'pending';
  const awaitsJudge = view.judging === 'awaited' && view.verdict === 'unscored';
  const verdict = view.end && !awaitsJudge ? view.verdict : undefined;
  const tone: Tone = verdict ? VERDICT_TONES[verdict] : openTone;
  const remark = awaitsJudge
    ? m.othersMet
    : view.end
      ? m.verdictRemarks[view.verdict !== 'pass' ? 'unscored' : view.unchecked.length > 0 ? 'partly' : 'pass']
      : m.pendingChecks(view.causes.length);
  return (
    <div className="verdict-bar">
      <div className="verdict-line">
        <div className="verdict-text" role="status">
          <span className={`verdict ${tone}`} data-verdict={verdict ?? 'open'}>
            <Mark tone={tone}>
              {verdict ? t.verdicts[verdict] : awaitsJudge ? m.awaitingJudge : m.openVerdicts[openTone]}
            </Mark>
          </span>
          <span>
            {first ? <FindingButton finding={first} /> : <span className="muted">{remark}</span>}{' '}
            {others.length > 0 && (
              <button className="link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
                {m.moreFindings(others.length)}
              </button>
            )}
          </span>
          <JudgeActions shown={shown} />
        </div>
        {children}
      </div>
      {(verdict === 'pass' || verdict === 'unscored') && <NotChecked shown={shown} />}
      {expanded && others.length > 0 && (
        <ul className="card findings">
          {listed.map((finding, index) => (
            <li key={index}>
              <FindingButton finding={finding} />
            </li>
          ))}
          {more && <li>{more}</li>}
        </ul>
      )}
    </div>
  );
}
