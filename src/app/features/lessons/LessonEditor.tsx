import { useMemo, useState, type ReactNode } from 'react';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonSchema } from '../../../core/lesson/schema.ts';
import { toProblem } from '../../../core/problem.ts';
import { parseShape, type Parsed } from '../../../core/shape.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { CheckedEditor } from '../../base/editor/CheckedEditor.tsx';
import { go } from '../../base/routes/route.ts';
import { readDraft, writeDraft } from '../../base/storage/drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { keepLesson } from './store.ts';
import * as z from 'zod/mini';

const schema = z.toJSONSchema(lessonSchema, { unrepresentable: 'any', target: 'draft-7' });

function readLesson(text: string): Parsed<Lesson> {
  try {
    return parseShape(lessonSchema, readSingle(text).value);
  } catch (error) {
    return { problems: [toProblem(error)] };
  }
}

/** `own` says that the lesson is the user's, and may be saved over. */
export function LessonEditor({ lesson, own }: { lesson: Lesson; own: boolean }): ReactNode {
  const m = useMessages(lessonsMessages);
  const draftKey = `lesson.${lesson.id}`;
  const [text, setText] = useState(() => readDraft<string>(draftKey) ?? prettyJson(lesson));
  const { value, problems } = useMemo(() => readLesson(text), [text]);
  const edit = (typed: string): void => {
    setText(typed);
    writeDraft(draftKey, typed);
  };
  const save = async (edited: Lesson): Promise<void> => {
    const id =
      own && edited.id === lesson.id
        ? await storage.write('lessons', [[lesson.id, edited]]).then(() => lesson.id)
        : await keepLesson(edited);
    writeDraft(draftKey, undefined);
    closeDialog();
    go(['learn', id]);
  };
  return (
    <Dialog wide title={m.write}>
      <CheckedEditor
        className="lesson-text"
        label={m.write}
        language="json"
        schema={schema}
        value={text}
        onChange={edit}
        errors={problems}
      />
      <div className="row right">
        <button className="primary" disabled={!value} onClick={() => reporting(() => save(value!))}>
          {m.saveAndTry}
        </button>
      </div>
    </Dialog>
  );
}
