import { memo, useMemo, type ReactNode } from 'react';
import type { DomainInfo } from '../../../core/domain/domain.ts';
import { hasTwoSides } from '../../../core/domain/sides.ts';
import type { MessageEvent, RunEvent } from '../../../core/run/events.ts';
import { isUnheard, type EventOutcome } from '../../../core/run/history.ts';
import { isRecordedJudgement } from '../../../core/run/judging.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { authorText, terms } from '../../../messages/terms.ts';
import { unseenText } from '../../../messages/unseen.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { CallView } from './CallView.tsx';
import { Reasoning } from './Reasoning.tsx';
import { RichText } from './RichText.tsx';

/** A broken check's tie to a message: the call, if it is about one, and the argument. */
export type Fault = [call: number | null, field: string | null];

interface EventViewProps {
  event: RunEvent;
  domain: DomainInfo;
  outcome: EventOutcome | undefined;
  index: number;
  /** It comes after the step on show. */
  future?: boolean;
  /** A list of faults as JSON, so that an unchanged one does not draw the message again. */
  faults?: string;
  /** The words of its text that findings quote, as JSON too. */
  quotes?: string;
  /** A call's position, or `true` for the whole message. */
  selected?: number | true;
  /** The sentences of the checks that broke here, as JSON too. */
  breaks?: string;
  /** Its author is known from an earlier message. */
  unnamed?: boolean;
  /** It belongs to the turn that is under way. */
  ongoing?: boolean;
  /** Its reasoning was unfolded while it streamed. */
  wasRead?: boolean;
  onFork?(index: number): void;
  onNote?(index: number): void;
}

function MessageView({
  event,
  domain,
  outcome,
  index,
  faults = '[]',
  quotes = '[]',
  breaks = '[]',
  unnamed,
  ongoing,
  wasRead,
  selected,
  onFork,
  onNote,
}: EventViewProps & { event: MessageEvent }): ReactNode {
  const lang = useLang();
  const m = chatMessages[lang];
  const listed = JSON.parse(faults) as Fault[];
  const quoted = useMemo(() => JSON.parse(quotes) as string[], [quotes]);
  const faultsOf = (position: number | null): (string | undefined)[] | undefined =>
    listed.some(([call]) => call === position)
      ? listed.flatMap(([call, field]) => (call === position && field ? [field] : []))
      : undefined;
  const facts = [
    !unnamed && `${terms[lang][event.type]} · ${authorText(event.by, lang)}`,
    unseenText(event, domain, lang),
    event.usage && m.tokens(event.usage.input, event.usage.output),
    event.ms !== undefined && m.seconds(event.ms / 1000),
    event.adjusted &&
      m.adjusted(Object.entries(event.adjusted).map(([name, sent]) => `${name}=${JSON.stringify(sent)}`)),
    event.cutOff && m.cutOff,
    outcome?.late && m.afterEnd,
  ].filter(Boolean);
  const sentences = JSON.parse(breaks) as string[];
  const { calls } = event;
  const marker = event.type === 'customer' && event.marker;
  return (
    <>
      {facts.length > 0 && <div className="byline">{facts.join(' · ')}</div>}
      {event.type === 'agent' && event.reasoning && <Reasoning text={event.reasoning} wasRead={wasRead} />}
      {(event.text !== '' || calls.length === 0) && (
        <div
          className={`bubble ${faultsOf(null) ? 'faulty' : ''} ${selected === true ? 'selected' : ''}`}
          data-unheard={isUnheard(event, domain.conventions) || undefined}
        >
          {event.text ? (
            <RichText text={event.text} quotes={quoted} />
          ) : (
            !marker && <em className="muted">{m.nothing}</em>
          )}
          {marker && (
            <code className="marker" title={m.markerMeans}>
              ###{marker}###
            </code>
          )}
        </div>
      )}
      {calls.map((call, position) => (
        <CallView
          key={position}
          call={call}
          outcome={outcome?.calls[position]}
          faults={faultsOf(position)}
          selected={selected === position}
          place={{ event: index, call: position }}
          side={event.type === 'customer' || hasTwoSides(domain) ? event.type : undefined}
          // A person who has just used a tool has to read what it says.
          unfolded={ongoing && event.by.kind === 'person' && hasTwoSides(domain)}
        />
      ))}
      {sentences.length > 0 && (
        <p className="remark broke">
          <strong>{m.brokeHere}</strong> <Sentence text={sentences.join(lang === 'en' ? ' ' : '')} />
        </p>
      )}
      {event.note && (
        <p className="remark pinned">
          <strong>
            <Icon name="note" /> {m.note}
          </strong>{' '}
          {event.note}
        </p>
      )}
      {onNote && (
        <div className="message-actions">
          {onFork && (
            <button className="link" aria-label={m.forkAt(index + 1)} onClick={() => onFork(index)}>
              {m.fork}
            </button>
          )}
          <button className="link" aria-label={m.noteAt(index + 1)} onClick={() => onNote(index)}>
            {m.note}
          </button>
        </div>
      )}
    </>
  );
}

export const EventView = memo(function EventView(props: EventViewProps): ReactNode {
  const { event, index, future } = props;
  const lang = useLang();
  const m = chatMessages[lang];
  const content = (): ReactNode => {
    switch (event.type) {
      case 'customer':
      case 'agent':
        return <MessageView {...props} event={event} />;
      case 'settings':
        return m.settingsChanged(authorText(event.settings.customer, lang), authorText(event.settings.agent, lang));
      case 'score': {
        const by = authorText(event.by, lang);
        if (isRecordedJudgement(event)) return m.judgedInFile;
        if (event.source === 'judge')
          return event.problem ? m.judgeFailed(by) : m.judgedBy(by, event.by.kind !== 'person');
        return `${by}: ${Object.entries(event.scores)
          .map(([name, { value, explanation }]) => explanation ?? `${name}: ${value}`)
          .join(' · ')}`;
      }
      case 'end':
        // The conversation's last line says how it ended, however that came about.
        return null;
    }
  };
  return (
    <li className={`event ${event.type} ${future ? 'future' : ''}`} data-event={index} inert={future}>
      {content()}
    </li>
  );
});
