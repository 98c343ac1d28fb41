import { localize, type Lang } from '../../../core/lang.ts';
import type { JudgeAnswer } from '../../../core/lesson/lesson.ts';
import type { Author, ScoreEvent, StoredScore } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';

/** Answers to a scenario's criteria, in their order, as a run stores a judge's. The replay verifies their quotations. */
export function judgement({ criteria = [] }: Scenario, answers: JudgeAnswer[], by: Author, lang: Lang): ScoreEvent {
  const scores = answers.map(({ met, reason, message, quote }, index): [string, StoredScore] => [
    `criterion_${index + 1}`,
    {
      value: met ? 'C' : 'I',
      asked: criteria[index],
      explanation: localize(reason, lang),
      ...(!met && { message, quote: localize(quote, lang) }),
    },
  ]);
  return { type: 'score', source: 'judge', by, scores: Object.fromEntries(scores) };
}
