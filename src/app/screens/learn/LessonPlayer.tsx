import { useEffect, useState, type ReactNode } from 'react';
import type { JsonObject } from '../../../core/json.ts';
import { localize, type Localized } from '../../../core/lang.ts';
import { factsOf, meetsGoal } from '../../../core/lesson/facts.ts';
import type { Lesson, LessonStep } from '../../../core/lesson/lesson.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { addressOf } from '../../base/routes/route.ts';
import { recall, remember } from '../../base/storage/local.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { currentLang, useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { VerdictBar } from '../../features/checks/VerdictBar.tsx';
import { EditorAid } from '../../features/lessons/EditorAid.tsx';
import { HashExplorer } from '../../features/lessons/HashExplorer.tsx';
import { TrialsAid } from '../../features/lessons/TrialsAid.tsx';
import { startRun } from '../../features/lessons/start-run.ts';
import { BUILT_IN_LESSONS, markFinished, useAidFacts } from '../../features/lessons/store.ts';
import { useSessionState } from '../../session/context.ts';
import { Unavailable } from '../play/Unavailable.tsx';

const AIDS = { hash: HashExplorer, trials: TrialsAid, editor: EditorAid };

function Say({ text }: { text: Localized }): ReactNode {
  return <Sentence text={localize(text, useLang())} />;
}

/** Opens a step's run. Where the student is the agent, the scripted customer speaks first. */
async function begin(start: LessonStep['start']): Promise<void> {
  if (!start) return;
  await load(await startRun(start, currentLang()));
  const { settings, shown } = usePlay.getState();
  if (settings.agent.kind === 'person' && shown?.flow.next === 'customer') void drive('play');
}

/** The step whose run this one works on: itself, or an earlier one. */
const startOf = ({ steps }: Lesson, index: number): number =>
  steps.findLastIndex(({ start }, position) => start && position <= index);

function Step({ lesson, index, onGo }: { lesson: Lesson; index: number; onGo(index: number): void }): ReactNode {
  const m = lessonsMessages[useLang()];
  const step = lesson.steps[index]!;
  const [attempt, setAttempt] = useState(0);
  const [begun, setBegun] = useState<{ attempt: number; events?: number }>();
  const [metAt, setMetAt] = useState<number>();
  const shown = useSessionState((state) => state.shown);
  const mode = useSessionState((state) => state.mode);
  const selection = useSessionState((state) => state.selection);
  const aidFacts = useAidFacts();
  useEffect(() => {
    const { start } = lesson.steps[index]!;
    void reporting(() => begin(start)).then(() => setBegun({ attempt, events: usePlay.getState().run?.events.length }));
  }, [lesson, index, attempt]);

  const ready = begun?.attempt === attempt && shown;
  const facts = ready && {
    ...factsOf(shown.run, shown.final),
    ...aidFacts,
    shownMode: mode ?? null,
    selected: { ...selection },
  };
  if (facts && metAt !== index && meetsGoal(step.goal, facts as JsonObject)) setMetAt(index);
  const met = metAt === index;
  const missed = ready && !met && shown.flow.end && shown.run.events.length > (begun.events ?? 0);
  const Aid = step.aid && AIDS[step.aid];
  const goTo = (position: number): void => {
    setAttempt(attempt + 1);
    setMetAt(undefined);
    onGo(position);
  };
  return (
    <div className="screen fitted">
      <section
        className={`card lesson-step ${met ? 'met' : ''}`}
        aria-label={localize(lesson.title, currentLang())}
        data-met={met}
      >
        <div className="grow" role="status">
          <small>
            <Say text={lesson.title} /> · {m.stepOf(index + 1, lesson.steps.length)}
          </small>
          <p>
            {met && (
              <strong>
                <Mark tone="met">{m.done}</Mark>{' '}
              </strong>
            )}
            {missed && (
              <strong>
                <Mark tone="broken">{m.notYet}</Mark>{' '}
              </strong>
            )}
            <Say text={met ? step.outcome : step.task} />
          </p>
        </div>
        {!met && <button onClick={() => goTo(startOf(lesson, index))}>{m.startOver}</button>}
        <button className="primary" disabled={!met} onClick={() => goTo(index + 1)}>
          {m.next}
        </button>
      </section>
      {!shown || (step.start && !ready) ? (
        <Unavailable />
      ) : Aid && step.aid !== 'editor' ? (
        <div className="cards lesson-aid">
          <Aid />
        </div>
      ) : (
        <>
          <VerdictBar shown={shown} />
          <Playground shown={shown} aid={Aid && <Aid />} />
        </>
      )}
    </div>
  );
}

export function LessonPlayer({ lesson, children }: { lesson: Lesson; children?: ReactNode }): ReactNode {
  const m = lessonsMessages[useLang()];
  const { question, options, answer } = lesson.predict;
  const place = `lesson.${lesson.id}`;
  // After Back or a reload, the lesson goes on from the start of the step that it had reached.
  const [{ prediction, index }, setProgress] = useState<{ prediction?: number; index: number }>(() => {
    const kept = recall<{ prediction?: number; index: number }>(place, 'sessionStorage');
    return { prediction: kept?.prediction, index: startOf(lesson, kept?.index ?? 0) };
  });
  const finished = index === lesson.steps.length;
  useEffect(() => useAidFacts.setState({}, true), []);
  useEffect(() => {
    if (finished) markFinished(lesson.id);
    remember(place, finished ? undefined : { prediction, index }, 'sessionStorage');
  }, [finished, lesson.id, place, prediction, index]);
  if (prediction !== undefined && !finished)
    return <Step lesson={lesson} index={index} onGo={(next) => setProgress({ prediction, index: next })} />;

  const following = BUILT_IN_LESSONS.includes(lesson)
    ? BUILT_IN_LESSONS[BUILT_IN_LESSONS.indexOf(lesson) + 1]
    : undefined;
  return (
    <section className="card narrow stack lesson-page" data-finished={finished}>
      <h2>
        <Say text={lesson.title} />
      </h2>
      <p>
        <Say text={finished ? lesson.takeaway : lesson.intro} />
      </p>
      <h3>
        {m.predict} <Say text={question} />
      </h3>
      {finished ? (
        <p className={`note ${prediction === answer ? 'met' : 'pending'}`}>
          <span>
            <strong>{prediction === answer ? m.predictedRight : m.predictedWrong}</strong>{' '}
            <Say text={options[answer]!} />
          </span>
        </p>
      ) : (
        options.map((option, position) => (
          <button key={position} className="option" onClick={() => setProgress({ prediction: position, index })}>
            <Say text={option} />
          </button>
        ))
      )}
      <div className="row spread">
        <a href={addressOf('learn')}>{m.allLessons}</a>
        {children}
        {finished && following && (
          <a className="button primary" href={addressOf('learn', following.id)}>
            {m.nextLesson}
          </a>
        )}
      </div>
    </section>
  );
}
