import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { addressOf } from '../../base/routes/route.ts';
import { replaceLesson } from '../../base/storage/lessons.ts';
import { drafts } from '../../base/storage/page-drafts.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { StoredLesson } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { finishedLessons, stepLeftOn } from './progress.ts';
import { Say } from './Say.tsx';

interface LessonCardProps extends StoredLesson {
  /** Only a built-in lesson has one. */
  number?: number;
  /** It is the one that Start or Continue opens. */
  isNext: boolean;
}

export function LessonCard({ number, isNext, ...stored }: LessonCardProps): ReactNode {
  const { id, lesson } = stored;
  const lang = useLang();
  const [m, shell] = [lessonsMessages[lang], shellMessages[lang]];
  const title = localize(lesson.title, lang);
  const own = number === undefined;
  const remove = async (): Promise<void> => {
    const undo = await replaceLesson(storage, id, undefined);
    const restoreDraft = drafts.drop('lesson', id);
    notify({ text: shell.deleted(title), action: { label: shell.undo, run: () => undo().then(restoreDraft) } });
  };
  const left = stepLeftOn(id, lesson);
  return (
    <li className="card" data-next={isNext}>
      <span className="numeral">{number ?? <Icon name="note" />}</span>
      <div className="stack grow">
        <h3>
          <a href={addressOf('learn', id)}>{title}</a>
        </h3>
        <p className="muted grow">
          <Say text={lesson.intro} />
        </p>
        <div className="row links">
          <span className="grow muted">
            {finishedLessons().includes(id) ? (
              <Mark tone="met">{m.finished}</Mark>
            ) : left === undefined ? (
              m.steps(lesson.steps.length)
            ) : (
              <Mark tone="pending">{m.leftOn(left + 1, lesson.steps.length)}</Mark>
            )}
          </span>
          <button className="link" onClick={() => openDialog({ kind: 'shareLesson', props: { lesson, own } })}>
            {shell.share}
          </button>
          <button className="link" onClick={() => openDialog({ kind: 'lesson', props: { ...stored, own } })}>
            {own ? playMessages[lang].edit : m.adapt}
          </button>
          {own && (
            <ActionButton className="link" action={remove}>
              {shell.delete}
            </ActionButton>
          )}
        </div>
      </div>
    </li>
  );
}
