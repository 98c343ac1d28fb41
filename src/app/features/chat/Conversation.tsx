import { useCallback, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { groupBy } from '../../../core/group.ts';
import type { Finding, FindingKind } from '../../../core/scorers/score.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { useSessionState, useSession } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { Brief } from './Brief.tsx';
import { Ending } from './Ending.tsx';
import { EventView, type Fault } from './EventView.tsx';
import { Moving } from './Moving.tsx';

/** Only the events around the one in hand are drawn, so that a long conversation costs no more than a short one. */
const REACH = 40;
const PAGE = 100;
const NEAR_END_PX = 80;

/** In other findings, `field` is a column or a rule's own. */
const ABOUT_AN_ARGUMENT: FindingKind[] = ['argument_differs', 'argument_extra', 'call_forbidden'];

/** For each event, what `make` gives for its findings, as JSON. */
function byEvent(findings: Finding[], make: (finding: Finding) => unknown): Map<string, string> {
  const groups = groupBy(findings, ({ event }) => String(event));
  return new Map([...groups].map(([event, list]) => [event, JSON.stringify(list.map(make))]));
}

function faultsByEvent({ view }: Shown): Map<string, string> {
  return byEvent(
    view.deciders.flatMap((name) => view.scores[name]!.findings).filter(({ status }) => status === 'broken'),
    ({ kind, call, field }): Fault => [call ?? null, (ABOUT_AN_ARGUMENT.includes(kind) && field) || null],
  );
}

function quotesByEvent({ view }: Shown): Map<string, string> {
  const findings = Object.values(view.scores).flatMap((score) => score.findings);
  return byEvent(
    findings.filter(({ quote, call }) => quote && call === undefined),
    ({ quote }) => quote,
  );
}

export function Conversation({
  shown,
  editable,
  forkable,
}: {
  shown: Shown;
  editable: boolean;
  forkable: boolean;
}): ReactNode {
  const m = useMessages(chatMessages);
  const { run, outcomes, view } = shown;
  const selection = useSessionState((state) => state.selection);
  const isDriven = useSessionState(({ driving }) => driving !== undefined);
  const session = useSession();
  const scroller = useRef<HTMLDivElement>(null);
  const followsEnd = useRef(true);
  const [more, setMore] = useState({ before: 0, after: 0 });
  const faults = useMemo(() => faultsByEvent(shown), [shown]);
  const quotes = useMemo(() => quotesByEvent(shown), [shown]);
  const rewound = view.step < run.events.length;
  const focus = selection?.event ?? view.step - 1;
  const from = Math.max(0, focus - REACH - more.before);
  const to = Math.min(run.events.length, focus + REACH + more.after);

  const keepToEnd = useCallback(() => {
    if (followsEnd.current) scroller.current!.scrollTop = scroller.current!.scrollHeight;
  }, []);
  // Whoever sends a message or presses Play wants to see what comes, wherever they had scrolled to.
  useLayoutEffect(() => {
    if (isDriven && !rewound) followsEnd.current = true;
  }, [isDriven, rewound]);
  useLayoutEffect(() => {
    const box = scroller.current!;
    const target = box.querySelector<HTMLElement>(`[data-event="${focus}"]`);
    if (selection?.event === undefined && !rewound) return keepToEnd();
    followsEnd.current = false;
    box.scrollTop = target ? target.offsetTop - Math.max(0, box.clientHeight - target.offsetHeight) * 0.7 : 0;
  }, [focus, rewound, selection, isDriven, keepToEnd]);
  const fork = useCallback((at: number) => openDialog({ kind: 'fork', props: { session, at } }), [session]);
  const noteScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = scroller.current!;
    followsEnd.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  };

  return (
    <div
      className="conversation"
      ref={scroller}
      tabIndex={0}
      role="group"
      aria-label={m.messages}
      onScroll={noteScroll}
    >
      <Brief shown={shown} />
      {run.events.length === 0 && editable && <p className="empty">{m.begin}</p>}
      {from > 0 && <button onClick={() => setMore({ ...more, before: more.before + PAGE })}>{m.earlier(from)}</button>}
      <ol>
        {run.events.slice(from, to).map((event, offset) => {
          const index = from + offset;
          return (
            <EventView
              key={index}
              event={event}
              index={index}
              outcome={outcomes[index]}
              future={index >= view.step}
              faults={faults.get(String(index))}
              quotes={quotes.get(String(index))}
              selected={selection?.event === index ? (selection.call ?? true) : undefined}
              onFork={forkable ? fork : undefined}
            />
          );
        })}
      </ol>
      {to < run.events.length && (
        <button onClick={() => setMore({ ...more, after: more.after + PAGE })}>
          {m.later(run.events.length - to)}
        </button>
      )}
      <Moving onGrow={keepToEnd} />
      <Ending shown={shown} editable={forkable} />
    </div>
  );
}
