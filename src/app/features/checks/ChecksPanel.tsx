import { useState, type ReactNode } from 'react';
import { checksFor } from '../../../core/domain/checks.ts';
import { own } from '../../../core/json.ts';
import { localize } from '../../../core/lang.ts';
import { JUDGES_SCORERS } from '../../../core/run/judging.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { terms } from '../../../messages/terms.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { Panel } from '../../base/ui/Panel.tsx';
import { SignMark } from '../../base/ui/Status.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { causesOnShow, isBroken } from '../../session/causes.ts';
import type { Shown } from '../../session/state.ts';
import { CauseList } from './CauseList.tsx';
import './checks.css';
import { NotChecked } from './NotChecked.tsx';
import { ScorerTable } from './ScorerTable.tsx';

const RecordedParts = onFirstUse(() => import('./RecordedParts.tsx'));

const RULES_AT_FIRST = 3;

/** What will be checked, with a few of the policy's rules. */
function ToCome({ shown: { domain, run } }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const m = panelMessages[lang];
  const checks = checksFor(domain, run.scenario);
  return (
    <div className="to-come">
      <p>
        {m.checksToCome} {checks.length > 0 && m.rulesToKeep(checks.length, checks.length > RULES_AT_FIRST)}
      </p>
      <ul>
        {checks.slice(0, RULES_AT_FIRST).map(({ id, rule }) => (
          <li key={id}>{localize(rule, lang)}</li>
        ))}
      </ul>
    </div>
  );
}

/** What broke, what is still to do and what held, as sentences. Until the end nothing counts as met. */
export function ChecksPanel({ shown, scorers = false }: { shown: Shown; scorers?: boolean }): ReactNode {
  const m = useMessages(panelMessages);
  const { opinion } = useMessages(terms);
  const { view } = shown;
  const [chosen, setChosen] = useState<boolean>();
  const showsScorers = chosen ?? scorers;
  const causes = view.step === 0 ? [] : causesOnShow(shown);
  const broken = causes.filter(isBroken);
  // That a conversation has yet to end is no news.
  const waiting = causes.filter((cause) => !isBroken(cause) && cause.lead.kind !== 'wrong_end');
  // A right hash is no good news where the wrong field is one that it leaves out.
  const hidesFault = view.delta.some(({ hashed, status }) => !hashed && status === 'broken');
  const isMet = (name: string): boolean => view.scores[name]!.value === 'C' && !(hidesFault && name === 'reward');
  const met = view.end ? view.deciders.filter(isMet) : [];
  const isEmpty = !view.end && broken.length + waiting.length === 0;
  return (
    <Panel
      title={m.checks}
      aside={isEmpty || view.end === 'ERROR' ? m.checksAsk : m.tally(broken.length, waiting.length, met.length)}
      actions={
        <button className="link" aria-expanded={showsScorers} onClick={() => setChosen(!showsScorers)}>
          {showsScorers ? m.showSentences : m.showScorers}
        </button>
      }
      className="scores"
    >
      {!showsScorers &&
        isEmpty &&
        (view.step === 0 ? <ToCome shown={shown} /> : <p className="placeholder">{m.nothingBroken}</p>)}
      {!showsScorers && !isEmpty && (
        <CauseList causes={[...broken, ...waiting]}>
          {view.end && view.verdict !== 'fail' && <NotChecked shown={shown} />}
          {met.map((name) => (
            <li key={name} data-status="met">
              <SignMark status="met" />
              <span>{own(m.met, name) ?? view.scores[name]!.explanation ?? m.isMet}</span>
              <small>
                {JUDGES_SCORERS.includes(name) && <span>{opinion}</span>}
                <code>{name}</code>
              </small>
            </li>
          ))}
        </CauseList>
      )}
      {!showsScorers && view.end && causes.length + met.length + view.unchecked.length === 0 && (
        <p className="placeholder">{m.noChecks}</p>
      )}
      <ScorerTable shown={shown} hidden={!showsScorers} />
      {view.end && shown.run.recordedParts && <RecordedParts shown={shown} />}
    </Panel>
  );
}
