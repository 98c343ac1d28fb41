import { useEffect, useState, type ReactNode } from 'react';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { addressOf } from '../../base/routes/route.ts';
import { useMessages } from '../../base/ui/language.ts';
import { BUILT_IN_LESSONS } from '../../features/lessons/catalogue.ts';
import { markFinished, recallProgress, rememberProgress, startOf } from '../../features/lessons/progress.ts';
import { Say } from '../../features/lessons/Say.tsx';
import { Scene } from './Scene.tsx';

interface LessonPlayerProps {
  /** What its progress is kept under. */
  id: string;
  lesson: Lesson;
  /** Further actions, before and after the steps. */
  children?: ReactNode;
}

export function LessonPlayer({ id, lesson, children }: LessonPlayerProps): ReactNode {
  const m = useMessages(lessonsMessages);
  const { question, options, answer } = lesson.predict;
  const [{ prediction, index }, setProgress] = useState(() => recallProgress(id, lesson));
  const [attempt, setAttempt] = useState(0);
  const finished = index >= lesson.steps.length;
  useEffect(() => {
    if (finished) markFinished(id);
    rememberProgress(id, finished ? undefined : { prediction, index });
  }, [finished, id, prediction, index]);
  if (prediction !== undefined && !finished) {
    const start = startOf(lesson, index);
    const startOver = (): void => {
      setAttempt(attempt + 1);
      setProgress({ prediction, index: start });
    };
    return (
      <Scene
        key={`${start}.${attempt}`}
        lesson={lesson}
        index={index}
        onNext={() => setProgress({ prediction, index: index + 1 })}
        onStartOver={startOver}
      />
    );
  }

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
