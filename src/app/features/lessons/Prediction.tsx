import type { ReactNode } from 'react';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { Say } from './Say.tsx';

interface PredictionProps {
  predict: Lesson['predict'];
  /** What the student chose. With it, the answer is shown. */
  chosen?: number;
  onChoose(option: number): void;
}

/** The question that opens a lesson, and that its end answers. */
export function Prediction({ predict: { question, options, answer }, chosen, onChoose }: PredictionProps): ReactNode {
  const m = useMessages(lessonsMessages);
  const isAnswered = chosen !== undefined;
  return (
    <div className="stack prediction">
      <h3>
        <small>{!isAnswered ? m.predict : chosen === answer ? m.predictedRight : m.predictedWrong}</small>
        <Say text={question} />
      </h3>
      {options.map((option, position) => {
        const words = (
          <>
            <span className="numeral" aria-hidden="true">
              {String.fromCharCode(65 + position)}
            </span>
            <span className="grow">
              <Say text={option} />
            </span>
          </>
        );
        if (!isAnswered)
          return (
            <button key={position} className="option" onClick={() => onChoose(position)}>
              {words}
            </button>
          );
        const tone = position === answer ? 'met' : position === chosen ? 'broken' : undefined;
        return (
          <p key={position} className="answered" data-tone={tone}>
            {words}
            {tone && (
              <Mark tone={tone}>
                {position !== chosen ? m.theAnswer : tone === 'met' ? m.yoursAndRight : m.yourChoice}
              </Mark>
            )}
          </p>
        );
      })}
      {!isAnswered && <small>{m.predictHint}</small>}
    </div>
  );
}
