import { useState, type ReactNode } from 'react';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { addressOf } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { BUILT_IN_LESSONS } from '../../features/lessons/catalogue.ts';
import { Prediction } from '../../features/lessons/Prediction.tsx';
import { markFinished, startOf, useProgress, type Advance } from '../../features/lessons/progress.ts';
import { Say } from '../../features/lessons/Say.tsx';
import { WayBack } from '../../features/lessons/WayBack.tsx';
import { Scene } from './Scene.tsx';

interface LessonPlayerProps {
  /** What its progress is kept under. */
  id: string;
  lesson: Lesson;
  onFinish?(): Promise<unknown>;
  /** Further actions, before the steps. */
  children?: ReactNode;
}

export function LessonPlayer({ id, lesson, onFinish, children }: LessonPlayerProps): ReactNode {
  const lang = useLang();
  const m = lessonsMessages[lang];
  const { steps } = lesson;
  const [attempt, setAttempt] = useState(0);
  const [progress, setProgress] = useProgress(id, () => setAttempt(attempt + 1));
  const advance: Advance = (change) =>
    setProgress((old) => old && { ...old, ...(typeof change === 'function' ? change(old) : change) });

  if (progress && progress.index < steps.length) {
    const start = startOf(lesson, progress.index);
    const index = progress.index + 1;
    const next = async (): Promise<void> => {
      if (index === steps.length) {
        markFinished(id);
        await onFinish?.();
      }
      const goesOn = steps[index] && !steps[index].start;
      advance({ index, met: false, ...(!goesOn && { work: {} }) });
    };
    const startOver = (): void => {
      setAttempt(attempt + 1);
      advance({ index: start, met: false, work: {} });
    };
    return (
      <Scene
        key={`${start}.${attempt}.${lang}`}
        lesson={lesson}
        progress={progress}
        advance={advance}
        onNext={next}
        onStartOver={startOver}
      />
    );
  }

  const finished = progress !== undefined;
  const number = BUILT_IN_LESSONS.indexOf(lesson) + 1;
  const following = number > 0 ? BUILT_IN_LESSONS[number] : undefined;
  return (
    <section className="card stack lesson-page" data-finished={finished}>
      <div className="row spread">
        <WayBack />
        <small>
          {number > 0 && `${m.lessonOf(number, BUILT_IN_LESSONS.length)} · `}
          {finished ? <Mark tone="met">{m.finished}</Mark> : m.steps(steps.length)}
        </small>
      </div>
      <h2>
        <Say text={lesson.title} />
      </h2>
      <p className={finished ? 'takeaway' : undefined}>
        {finished && <small>{m.takeaway}</small>}
        <Say text={finished ? lesson.takeaway : lesson.intro} />
      </p>
      <Prediction
        predict={lesson.predict}
        chosen={progress?.prediction}
        onChoose={(prediction) => setProgress(() => ({ prediction, index: 0 }))}
      />
      {(finished || children) && (
        <div className="row right">
          {finished ? <ActionButton action={() => setProgress(() => undefined)}>{m.again}</ActionButton> : children}
          {finished && (
            <a className="button primary" href={following ? addressOf('learn', following.id) : addressOf('play')}>
              {following ? m.nextLesson : m.toPlayground} <Icon name="forward" alone />
            </a>
          )}
        </div>
      )}
    </section>
  );
}
