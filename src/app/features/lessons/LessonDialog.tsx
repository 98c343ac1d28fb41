import { useMemo, type ReactNode } from 'react';
import * as z from 'zod/mini';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonSchema } from '../../../core/lesson/schema.ts';
import { toProblem } from '../../../core/problem.ts';
import type { Parsed } from '../../../core/shape.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { readLesson } from '../../../formats/lesson-file.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { CheckedEditor } from '../../base/editor/CheckedEditor.tsx';
import { DraftNote } from '../../base/editor/DraftNote.tsx';
import { go } from '../../base/routes/route.ts';
import { addLesson, replaceLesson } from '../../base/storage/lessons.ts';
import { drafts, useDraft } from '../../base/storage/page-drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { StoredLesson } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { rememberProgress } from './progress.ts';

const schema = z.toJSONSchema(lessonSchema, { unrepresentable: 'any', target: 'draft-7' });

function readText(text: string): Parsed<Lesson> {
  try {
    return readLesson(readSingle(text).value);
  } catch (error) {
    return { problems: [toProblem(error)] };
  }
}

/** Edits one of the user's `own` lessons, or adapts a built-in one into a new lesson. */
export default function LessonDialog({ id, lesson, text: typed, own }: StoredLesson & { own: boolean }): ReactNode {
  const m = useMessages(lessonsMessages);
  const shell = useMessages(shellMessages);
  const kind = own ? 'lesson' : 'adaptation';
  const draft = useDraft(kind, id);
  const text = draft ?? typed ?? prettyJson(own ? lesson : { ...lesson, id: `my-${lesson.id}` });
  const { value, problems } = useMemo(() => readText(text), [text]);
  const saveOver = async (edited: Lesson): Promise<string> => {
    const undo = await replaceLesson(storage, id, { lesson: edited, text });
    notify({ text: m.saved, action: { label: shell.undo, run: undo } });
    return id;
  };
  const save = async (): Promise<void> => {
    const savedId = await (own ? saveOver(value!) : addLesson(storage, value!, text));
    rememberProgress(savedId, undefined);
    closeDialog();
    drafts.drop(kind, id);
    go(['learn', savedId]);
  };
  return (
    <Dialog wide title={m.write}>
      <CheckedEditor
        className="lesson-text"
        label={m.write}
        language="json"
        schema={schema}
        value={text}
        onChange={(edited) => drafts.write(kind, id, edited)}
        errors={problems}
      />
      <div className="row right">
        {draft !== undefined && <DraftNote discard={() => drafts.drop(kind, id)} />}
        <ActionButton className="primary" disabled={!value} action={save}>
          {m.saveAndTry}
        </ActionButton>
      </div>
    </Dialog>
  );
}
