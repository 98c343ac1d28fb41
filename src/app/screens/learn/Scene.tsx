import { useEffect, useState, type ReactNode } from 'react';
import type { JsonObject } from '../../../core/json.ts';
import { localize } from '../../../core/lang.ts';
import { factsOf, meetsGoal, type PageFacts } from '../../../core/lesson/facts.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { currentLang, useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { VerdictBar } from '../../features/checks/VerdictBar.tsx';
import { HashExplorer } from '../../features/lessons/HashExplorer.tsx';
import { startOf } from '../../features/lessons/progress.ts';
import { Say } from '../../features/lessons/Say.tsx';
import { startRun } from '../../features/lessons/start-run.ts';
import { SessionContext, useSessionState } from '../../session/context.ts';
import { RunPanels } from '../play/RunPanels.tsx';
import { Unavailable } from '../play/Unavailable.tsx';
import { useOwnSession } from '../sessions/use-own-session.ts';
import { EditorAid } from './EditorAid.tsx';
import { TrialsAid } from './TrialsAid.tsx';

const AIDS = { hash: HashExplorer, trials: TrialsAid, editor: EditorAid };

interface SceneProps {
  lesson: Lesson;
  index: number;
  onNext(): void;
  onStartOver(): void;
}

/** A step's task, and whether the session's run and the aid meet its goal. Once met, it stays so. */
function Task({ lesson, index, aidFacts, onNext, onStartOver }: SceneProps & { aidFacts: PageFacts }): ReactNode {
  const lang = useLang();
  const m = lessonsMessages[lang];
  const step = lesson.steps[index]!;
  const { shown, mode, selection } = useSessionState((state) => state);
  const [eventsAtStart, setEventsAtStart] = useState<number>();
  const [met, setMet] = useState(false);
  if (shown && eventsAtStart === undefined) setEventsAtStart(shown.run.events.length);
  const facts = shown && {
    ...factsOf(shown.run, shown.final),
    ...aidFacts,
    shownMode: mode ?? null,
    selected: { ...selection },
  };
  if (facts && !met && meetsGoal(step.goal, facts as JsonObject)) setMet(true);
  const missed = !met && shown?.flow.end && shown.run.events.length > (eventsAtStart ?? Infinity);
  return (
    <section
      className={`card lesson-step ${met ? 'met' : ''}`}
      aria-label={localize(lesson.title, lang)}
      data-met={met}
    >
      <div className="grow" role="status">
        <small>
          <Say text={lesson.title} /> · {m.stepOf(index + 1, lesson.steps.length)}
        </small>
        <p>
          {(met || missed) && (
            <strong>
              <Mark tone={met ? 'met' : 'broken'}>{met ? m.done : m.notYet}</Mark>{' '}
            </strong>
          )}
          <Say text={met ? step.outcome : step.task} />
        </p>
      </div>
      {!met && <ActionButton action={onStartOver}>{m.startOver}</ActionButton>}
      <ActionButton className="primary" disabled={!met} action={onNext}>
        {m.next}
      </ActionButton>
    </section>
  );
}

function Steps(props: SceneProps): ReactNode {
  const { aid } = props.lesson.steps[props.index]!;
  const shown = useSessionState((state) => state.shown);
  const [aidFacts, setAidFacts] = useState<PageFacts>({});
  const Aid = aid && AIDS[aid];
  const shownAid = Aid && <Aid onFacts={setAidFacts} />;
  return (
    <div className="screen fitted">
      <Task key={props.index} {...props} aidFacts={aidFacts} />
      {!shown ? (
        <Unavailable />
      ) : aid && aid !== 'editor' ? (
        <div className="cards lesson-aid">{shownAid}</div>
      ) : (
        <>
          <VerdictBar shown={shown} />
          <RunPanels shown={shown} use="lesson" aid={shownAid} />
        </>
      )}
    </div>
  );
}

/**
 * The steps that work on one run. Each scene has a session of its own, so that nothing of the run before can show. That
 * session has no models, and so can never call one.
 */
export function Scene(props: SceneProps): ReactNode {
  const { lesson, index } = props;
  const own = useOwnSession(async (session) => {
    const run = await startRun(lesson.steps[startOf(lesson, index)]!.start!, currentLang());
    await session.open({ run, origin: 'lesson' });
  });
  useEffect(() => {
    if (!own?.begun) return;
    // Where the student is the agent, the scripted customer speaks first.
    const { settings, shown } = own.session.state;
    if (settings.agent.kind === 'person' && shown?.flow.next === 'customer') void reporting(() => own.session.play());
  }, [own]);
  if (!own) return null;
  return (
    <SessionContext value={own.session}>
      <Steps {...props} />
    </SessionContext>
  );
}
