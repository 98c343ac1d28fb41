import { useState, type ReactNode } from 'react';
import { hasTwoSides } from '../../../core/domain/sides.ts';
import { localize } from '../../../core/lang.ts';
import { areBlankLogs } from '../../../core/run/logs.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { causeText } from '../../../messages/plain.ts';
import { terms } from '../../../messages/terms.ts';
import { SideMark } from '../../base/ui/SideMark.tsx';
import { Mark, VERDICT_TONES, type Tone } from '../../base/ui/Status.tsx';
import { useLang } from '../../base/ui/language.ts';
import { causesOnShow, isBroken } from '../../session/causes.ts';
import type { Shown } from '../../session/state.ts';
import { CauseList } from './CauseList.tsx';
import './checks.css';
import { FindingButton } from './FindingButton.tsx';
import { JudgeActions } from './JudgeActions.tsx';

const STEPS_NAMED = 3;
const LONG_HEADLINE = { en: 100, zh: 60 };

interface VerdictBarProps {
  shown: Shown;
  /** The scenario's title, which is the headline until the run begins. Without it, the bar lists the other causes itself. */
  subject?: ReactNode;
  children?: ReactNode;
}

/** Where and with whom a run that has not begun takes place. */
function Setting({ shown: { run, domain } }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const persona = domain.personas.find(({ id }) => id === run.scenario.scenario?.persona);
  const place = domain.title ? localize(domain.title, lang) : domain.id;
  return <span>{persona ? playMessages[lang].setting(place, localize(persona.name, lang)) : place}</span>;
}

/** The verdict, and the one sentence that best explains it. */
export function VerdictBar({ shown, subject, children }: VerdictBarProps): ReactNode {
  const lang = useLang();
  const m = playMessages[lang];
  const { view } = shown;
  const [expanded, setExpanded] = useState(false);
  const [first, ...others] = causesOnShow(shown).filter(isBroken);
  // An assertion says what is wrong, and a step that nobody took says why.
  const untaken =
    first?.lead.kind === 'assertion_unmet' ? others.filter(({ lead }) => lead.kind === 'call_missing') : [];
  const openTone = first ? 'broken' : view.step === 0 ? 'neutral' : 'pending';
  const awaitsJudge = view.judging === 'awaited' && view.verdict === 'unscored';
  const verdict = view.end && !awaitsJudge ? view.verdict : undefined;
  const tone: Tone = verdict ? VERDICT_TONES[verdict] : openTone;
  const isTitled = view.step === 0 && !first && subject !== undefined;
  const unchecked = verdict === 'pass' || verdict === 'unscored' ? view.unchecked.length : 0;
  const unscored = areBlankLogs([shown.run]) ? 'blankLog' : 'unscored';
  const ending = m.verdictRemarks[verdict !== 'pass' ? unscored : unchecked > 0 ? 'partly' : 'pass'];
  const remark = awaitsJudge ? m.othersMet : verdict ? ending : view.step > 0 && m.nothingBroken;
  const isLong = first && causeText(first.lead, lang).length > LONG_HEADLINE[lang];
  return (
    <div className="verdict-bar">
      <div className="verdict-line">
        <div className="verdict-text" role="status">
          <span className={`verdict ${isTitled ? 'unseen' : tone}`} data-verdict={verdict ?? 'open'}>
            <Mark tone={tone}>
              {verdict ? terms[lang].verdicts[verdict] : awaitsJudge ? m.awaitingJudge : m.openVerdicts[openTone]}
            </Mark>
          </span>
          <div>
            <p className={isLong ? 'headline long' : 'headline'}>
              {isTitled ? subject : first ? <FindingButton finding={first.lead} /> : remark}
            </p>
            <div className="subline">
              {isTitled && <Setting shown={shown} />}
              {first?.lead.event !== undefined && <span>{m.atStep(first.lead.event + 1)}</span>}
              {untaken.length > 0 && (
                <span className="untaken">
                  {m.untaken}
                  {untaken.slice(0, STEPS_NAMED).map(({ lead: { side = 'agent', tool } }, index) => (
                    <span key={index}>
                      {hasTwoSides(shown.domain) && <SideMark side={side} />} <code>{tool}</code>
                    </span>
                  ))}
                  {untaken.length > STEPS_NAMED && '…'}
                </span>
              )}
              {others.length > 0 &&
                (subject ? (
                  <span>{m.moreCauses(others.length)}</span>
                ) : (
                  <button className="link" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
                    {m.moreCauses(others.length)}
                  </button>
                ))}
              {unchecked > 0 && (
                <span title={view.unchecked.map(({ rule }) => localize(rule, lang)).join('\n')}>
                  {m.uncheckedRules(unchecked)}
                </span>
              )}
              <JudgeActions shown={shown} />
              {!isTitled && subject}
            </div>
          </div>
        </div>
        {children}
      </div>
      {expanded && others.length > 0 && (
        <div className="card findings" tabIndex={0}>
          <CauseList causes={others} />
        </div>
      )}
    </div>
  );
}
