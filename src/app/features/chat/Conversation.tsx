import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { isMessage } from '../../../core/run/events.ts';
import { sameSettings } from '../../../core/run/settings.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useLang } from '../../base/ui/language.ts';
import { useSessionState, useSession } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import { Brief } from './Brief.tsx';
import { Ending } from './Ending.tsx';
import { EventView } from './EventView.tsx';
import { marksIn } from './marks.ts';
import { Moving } from './Moving.tsx';
import { Opening } from './Opening.tsx';
import { useRemarked } from './use-remarked.ts';

/** Only the events around the one in hand are drawn, so that a long conversation costs no more than a short one. */
const REACH = 40;
/** Their edges move this many at a time: a list that gains a first item is laid out and painted afresh. */
const STRIDE = 10;
const PAGE = 100;
const NEAR_END_PX = 80;

/** What a message needs to know of those before it. A change of the judge alone is not worth a line. */
function contextsOf(run: Shown['run']): { unnamed: boolean; silent: boolean }[] {
  const authors: Record<string, string> = {};
  let { settings } = run;
  return run.events.map((event) => {
    const author = isMessage(event) ? `${event.by.kind} ${event.by.name}` : '';
    const unnamed = authors[event.type] === author;
    authors[event.type] = author;
    const before = settings;
    if (event.type === 'settings') ({ settings } = event);
    const silent = event.type === 'settings' && sameSettings({ ...before, judge: settings.judge }, settings);
    return { unnamed, silent };
  });
}

export function Conversation({
  shown,
  editable,
  forkable,
  annotatable,
}: {
  shown: Shown;
  editable: boolean;
  forkable: boolean;
  annotatable: boolean;
}): ReactNode {
  const lang = useLang();
  const m = chatMessages[lang];
  const { run, outcomes, view } = shown;
  const selection = useSessionState((state) => state.selection);
  const isDriven = useSessionState(({ driving }) => driving !== undefined);
  const session = useSession();
  const scroller = useRef<HTMLDivElement>(null);
  const followsEnd = useRef(true);
  const [more, setMore] = useState({ before: 0, after: 0 });
  // Reasoning that is unfolded as it streams stays so in the message that it becomes.
  const [readFrom, setReadFrom] = useState(Infinity);
  const read = run.events.findIndex(({ type }, index) => index >= readFrom && type === 'agent');
  const marksOf = useMemo(() => marksIn(shown, lang), [shown, lang]);
  const contexts = useMemo(() => contextsOf(run), [run]);
  const lastSaid = run.events.findLastIndex((event) => isMessage(event) && event.calls.length === 0);
  const rewound = view.step < run.events.length;
  const remarked = useRemarked(shown, (event) => marksOf(event).breaks !== undefined);
  const focus = (selection ? selection.event : remarked) ?? view.step - 1;
  const middle = focus - (focus % STRIDE);
  const from = Math.max(0, middle - REACH - more.before);
  const to = Math.min(run.events.length, middle + STRIDE + REACH + more.after);

  const keepToEnd = useCallback(() => {
    if (followsEnd.current && scroller.current) scroller.current.scrollTop = scroller.current.scrollHeight;
  }, []);
  // A tool's form takes its room from the conversation.
  useEffect(() => {
    const observer = new ResizeObserver(keepToEnd);
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, [keepToEnd]);
  // Whoever sends a message or presses Play wants to see what comes, wherever they had scrolled to.
  useLayoutEffect(() => {
    if (isDriven && !rewound) followsEnd.current = true;
  }, [isDriven, rewound]);
  useLayoutEffect(() => {
    if (selection?.event === undefined && !rewound && remarked === undefined) return keepToEnd();
    const box = scroller.current!;
    const target = box.querySelector<HTMLElement>(`[data-event="${focus}"]`);
    followsEnd.current = false;
    box.scrollTop = target ? target.offsetTop - Math.max(0, box.clientHeight - target.offsetHeight) * 0.7 : 0;
  }, [focus, rewound, selection, isDriven, keepToEnd, view.end, remarked]);
  const fork = useCallback((at: number) => openDialog({ kind: 'fork', props: { session, at } }), [session]);
  const note = useCallback((at: number) => openDialog({ kind: 'note', props: { session, at } }), [session]);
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
      {run.events.length === 0 && editable && <Opening shown={shown} />}
      {from > 0 && <button onClick={() => setMore({ ...more, before: more.before + PAGE })}>{m.earlier(from)}</button>}
      <ol>
        {run.events.slice(from, to).map((event, offset) => {
          const index = from + offset;
          const { silent, ...context } = contexts[index]!;
          return (
            !silent && (
              <EventView
                key={index}
                event={event}
                domain={shown.domain}
                index={index}
                ongoing={index > lastSaid}
                wasRead={index === read}
                outcome={outcomes[index]}
                future={index >= view.step}
                {...marksOf(index)}
                {...context}
                selected={selection?.event === index ? (selection.call ?? true) : undefined}
                onFork={forkable ? fork : undefined}
                onNote={annotatable ? note : undefined}
              />
            )
          );
        })}
      </ol>
      {to < run.events.length && (
        <button onClick={() => setMore({ ...more, after: more.after + PAGE })}>
          {m.later(run.events.length - to)}
        </button>
      )}
      <Moving onGrow={keepToEnd} onReading={(unfolded) => setReadFrom(unfolded ? run.events.length : Infinity)} />
      <Ending shown={shown} editable={forkable} />
    </div>
  );
}
