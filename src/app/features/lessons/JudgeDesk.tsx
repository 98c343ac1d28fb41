import type { FormEvent, ReactNode } from 'react';
import { isJudgement, withoutJudge } from '../../../core/run/judging.ts';
import { transcriptOf } from '../../../core/run/judge/transcript.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { oneLine } from '../../../messages/quote.ts';
import { terms } from '../../../messages/terms.ts';
import { Field } from '../../base/ui/Field.tsx';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { verbatim } from '../../base/ui/verbatim.ts';
import { useSession } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { judgement } from './judge-answer.ts';

/** The student answers the scenario's first criterion in the judge's place, and is held to the same rule on quotations. */
export function JudgeDesk({ shown: { run, outcomes, domain, flow } }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const m = lessonsMessages[lang];
  const session = useSession();
  const replies = transcriptOf(run.events, outcomes, domain.conventions).flatMap(({ from, text }, index) =>
    text ? [{ number: index + 1, label: `${terms[lang][from]}: ${oneLine(text, 60)}`, from }] : [],
  );
  // An answer opens the run anew, and the form with it, so the form starts from the last one.
  const last = run.events.filter(isJudgement).findLast(({ by }) => by.kind === 'person')?.scores.criterion_1;
  const answer = (met: boolean, form?: FormData): Promise<void> => {
    const given = {
      met,
      reason: m.yourReason,
      message: Number(form?.get('message')),
      quote: String(form?.get('quote')),
    };
    const unjudged = withoutJudge(run);
    const events = [...unjudged.events, judgement(run.scenario, [given], { kind: 'person', name: m.you }, lang)];
    return reporting(() => session.open({ run: { ...unjudged, events }, origin: 'lesson' }));
  };
  const accuse = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    void answer(false, new FormData(event.currentTarget));
  };
  return (
    <Panel title={m.judgeDesk} aside={m.judgeDeskLead} className="judge-desk">
      <blockquote>{run.scenario.criteria?.[0]}</blockquote>
      <form className="stack" onSubmit={accuse}>
        <Field label={m.inMessage}>
          <select
            name="message"
            defaultValue={last?.message ?? replies.findLast(({ from }) => from === 'agent')?.number}
          >
            {replies.map(({ number, label }) => (
              <option key={number} value={number}>
                {label}
              </option>
            ))}
          </select>
        </Field>
        <Field label={m.quotation}>
          <input name="quote" defaultValue={last?.quote} required autoComplete="off" {...verbatim} />
        </Field>
        <div className="row">
          <button className="primary" disabled={!flow.end}>
            {m.ruleBroken}
          </button>
          <button type="button" disabled={!flow.end} onClick={() => answer(true)}>
            {m.ruleMet}
          </button>
        </div>
      </form>
    </Panel>
  );
}
