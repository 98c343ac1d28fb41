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
import { CheckedEditor, type Remark } from '../../base/editor/CheckedEditor.tsx';
import { DraftNote } from '../../base/editor/DraftNote.tsx';
import { engine } from '../../base/engine/engine.ts';
import { go } from '../../base/routes/route.ts';
import { addLesson, replaceLesson } from '../../base/storage/lessons.ts';
import { drafts, useDraft } from '../../base/storage/page-drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { StoredLesson } from '../../base/storage/tables.ts';
import { withValue } from '../../base/storage/with-value.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { lessonProblems } from './lesson-problems.ts';
import { rememberProgress } from './progress.ts';
import { staleTexts } from './stale-texts.ts';
import './lessons.css';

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
  const checked = useAsync(
    async () => value && { value, problems: await lessonProblems(value, (ref) => engine.describe(ref)) },
    [value],
  ).value;
  const isChecked = value !== undefined && checked?.value === value;
  const stale = useMemo(() => (value ? staleTexts(lesson, value) : []), [lesson, value]);
  const [errors, warnings] = useMemo(() => {
    const remarks = (misleads: boolean): Remark[] =>
      stale
        .filter((each) => each.misleads === misleads)
        .map(({ field, lang }) => ({
          code: 'stale_text',
          field,
          message: (misleads ? m.staleTask : m.staleText)[lang],
        }));
    return [problems ?? [...(isChecked ? checked.problems : []), ...remarks(true)], remarks(false)];
  }, [problems, isChecked, checked, stale, m]);
  const edit = (edited: string): void => drafts.write(kind, id, edited);
  const dropStale = (): void => edit(stale.reduce((kept, { field }) => withValue(kept, field, undefined), text));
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
      <p className="muted">
        <Sentence text={m.writeLead} />
      </p>
      <CheckedEditor
        className="lesson-text"
        label={m.write}
        language="json"
        schema={schema}
        value={text}
        onChange={edit}
        errors={errors}
        warnings={warnings}
      />
      <div className="row right">
        {draft !== undefined && <DraftNote discard={() => drafts.drop(kind, id)} />}
        {stale.length > 0 && <button onClick={dropStale}>{m.dropStale}</button>}
        <ActionButton className="primary" disabled={!isChecked || errors.length > 0} action={save}>
          {m.saveAndTry}
        </ActionButton>
      </div>
    </Dialog>
  );
}
