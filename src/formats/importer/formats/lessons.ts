import { LESSON_FORMAT } from '../../../core/lesson/lesson.ts';
import { readLesson } from '../../lesson-file.ts';
import { readingOf, unlessKeyRepeats, type Format } from '../format.ts';

export const lessons: Format = {
  detect: (value) => value.format === LESSON_FORMAT,
  read: (records) =>
    records.map((record) => {
      const parsed = unlessKeyRepeats(record, readLesson(record.value));
      return readingOf(record, parsed, (lesson) => ({ kind: 'lesson', lesson }));
    }),
};
