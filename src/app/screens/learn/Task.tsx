import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { JsonObject } from '../../../core/json.ts';
import { localize } from '../../../core/lang.ts';
import { factsOf, type PageFacts } from '../../../core/lesson/facts.ts';
import { missesOf } from '../../../core/lesson/goal.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { engine } from '../../base/engine/engine.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { ProblemNote, Sentence } from '../../base/ui/Sentence.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { stepProblems } from '../../features/lessons/lesson-problems.ts';
import type { Advance, Progress } from '../../features/lessons/progress.ts';
import { Say } from '../../features/lessons/Say.tsx';
import { WayBack } from '../../features/lessons/WayBack.tsx';
import { whyNot } from '../../features/lessons/why-not.ts';
import { useSessionState } from '../../session/context.ts';

export interface StepProps {
  lesson: Lesson;
  progress: Progress;
  advance: Advance;
  onNext(): unknown;
  onStartOver(): void;
}

interface TaskProps extends StepProps {
  aidFacts: PageFacts;
  /** What the student has made in the aid. */
  aidWork: string | undefined;
}

/** A step's task, and whether the session's run and the aid meet its goal. Once met, it stays so. */
export function Task({ lesson, progress, advance, aidFacts, aidWork, onNext, onStartOver }: TaskProps): ReactNode {
  const lang = useLang();
  const m = lessonsMessages[lang];
  const { index, met = false } = progress;
  const step = lesson.steps[index]!;
  const { shown, mode, selection } = useSessionState((state) => state);
  const [workAtStart] = useState(aidWork);
  const [flaw] = useAsync(() => stepProblems(lesson, index, lang, (ref) => engine.describe(ref)), []).value ?? [];

  const ofRun = shown && factsOf(shown.run, shown.final);
  const facts = { ...ofRun, ...aidFacts, shownMode: mode ?? null, selected: { ...selection } };
  const [miss] = missesOf(step.goal, facts as JsonObject);
  const isReached = !!shown && !miss;
  const reach = useEffectEvent(() => advance({ met: true }));
  useEffect(() => void (isReached && !met && reach()), [isReached, met]);

  const hasTried = (): boolean => {
    if (miss?.fact === 'selected') return selection !== undefined;
    if (miss?.fact === 'shownMode') return mode !== undefined;
    if (step.aid && step.aid !== 'judge') return aidWork !== workAtStart && Object.values(aidFacts).some(Boolean);
    return !!ofRun?.end && [ofRun.agents, ofRun.customers, ofRun.judges].flat().length > 0;
  };
  return (
    <section className="card lesson-step" aria-label={localize(lesson.title, lang)} data-met={met}>
      <div className="row lesson-place">
        <WayBack />
        <small>
          <Say text={lesson.title} /> · {m.stepOf(index + 1, lesson.steps.length)}
        </small>
        <span className="step-dots" aria-hidden="true">
          {lesson.steps.map((_, at) => (
            <span key={at} data-reached={at <= index} />
          ))}
        </span>
      </div>
      <div className="grow" role="status">
        <p className="task">
          {met && (
            <strong>
              <Mark tone="met">{m.done}</Mark>{' '}
            </strong>
          )}
          <Say text={met ? step.outcome : step.task} />
        </p>
        {!met && miss && hasTried() && (
          <p className="why-not">
            <strong>
              <Mark tone="pending">{m.notYet}</Mark>
            </strong>{' '}
            <Sentence text={whyNot(step, miss, lang)} />
          </p>
        )}
        {shown && <ProblemNote problem={flaw} />}
      </div>
      <div className="row">
        {!met && <ActionButton action={onStartOver}>{m.startOver}</ActionButton>}
        <ActionButton className="primary" disabled={!met} action={onNext}>
          {m.next} <Icon name="forward" alone />
        </ActionButton>
      </div>
    </section>
  );
}
