import { isObject } from '../core/json.ts';
import { LESSON_VERSION, type Lesson } from '../core/lesson/lesson.ts';
import { lessonSchema } from '../core/lesson/schema.ts';
import { parseShape, type Parsed } from '../core/shape.ts';
import { lessonFromVersion1 } from './version-1.ts';
import { upToDate } from './versioned.ts';

/** A lesson from outside, of any version: from a file, a link or the editor. */
export function readLesson(input: unknown): Parsed<Lesson> {
  if (!isObject(input) || input.version === undefined) return parseShape(lessonSchema, input);
  const current = upToDate(input, LESSON_VERSION, lessonFromVersion1);
  return current.problems ? current : parseShape(lessonSchema, current.value);
}
