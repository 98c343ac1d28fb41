import { useMemo, type ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { lessonSchema } from '../../../core/lesson/schema.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import { formatLink, type LinkAddress } from '../../../formats/link-address.ts';
import { pack } from '../../../formats/link-codec.ts';
import { openLink } from '../../../formats/link.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { addressOf, go, pageAddress, useRoute } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { LinkBox } from '../../base/ui/LinkBox.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { download } from '../../base/ui/download.ts';
import { useLang } from '../../base/ui/language.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { LessonEditor } from '../../features/lessons/LessonEditor.tsx';
import { BUILT_IN_LESSONS, finishedLessons, keepLesson } from '../../features/lessons/store.ts';
import { LessonPlayer } from './LessonPlayer.tsx';
import '../../features/lessons/lessons.css';

function LessonCard({ lesson, number }: { lesson: Lesson; number?: number }): ReactNode {
  const lang = useLang();
  const [m, shell] = [lessonsMessages[lang], shellMessages[lang]];
  const title = localize(lesson.title, lang);
  const own = number === undefined;
  const share = (): void =>
    openDialog(
      <Dialog title={`${shell.share}: ${title}`}>
        <LinkBox
          make={() =>
            own ? formatLink(pageAddress, 'lesson', pack(lesson)) : pageAddress + addressOf('learn', lesson.id)
          }
        />
        <div className="row">
          <button onClick={() => download(`${lesson.id}.lesson.json`, [prettyJson(lesson)])}>
            {shell.export} JSON
          </button>
        </div>
      </Dialog>,
    );
  const remove = async (): Promise<void> => {
    await storage.write('lessons', [[lesson.id, undefined]]);
    notify({ text: shell.deleted(title), action: { label: shell.undo, run: () => keepLesson(lesson) } });
  };
  return (
    <li className="card stack">
      <h3>
        <a href={addressOf('learn', lesson.id)}>{own ? title : `${number}. ${title}`}</a>
      </h3>
      <p className="muted grow">{localize(lesson.intro, lang).replaceAll('`', '')}</p>
      <div className="row links">
        <span className="grow">{finishedLessons().includes(lesson.id) && <Mark tone="met">{m.done}</Mark>}</span>
        <button className="link" onClick={share}>
          {shell.share}
        </button>
        <button
          className="link"
          onClick={() =>
            openDialog(<LessonEditor lesson={own ? lesson : { ...lesson, id: `my-${lesson.id}` }} own={own} />)
          }
        >
          {own ? playMessages[lang].edit : m.adapt}
        </button>
        {own && (
          <button className="link" onClick={() => reporting(remove)}>
            {shell.delete}
          </button>
        )}
      </div>
    </li>
  );
}

function fromLink(link: LinkAddress | undefined): { lesson?: Lesson; problem?: Problem } {
  try {
    return { lesson: link && openLink(link, lessonSchema) };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

export default function LearnScreen(): ReactNode {
  const lang = useLang();
  const m = lessonsMessages[lang];
  const { path, link } = useRoute();
  const own = useTable('lessons');
  const linked = useMemo(() => fromLink(link), [link]);
  if (!own) return null;
  const lesson = linked.lesson ?? [...BUILT_IN_LESSONS, ...own].find(({ id }) => id === path[1]);
  if (lesson) {
    return (
      <LessonPlayer key={link?.payload ?? lesson.id} lesson={lesson}>
        {link && (
          <button className="link" onClick={() => reporting(async () => go(['learn', await keepLesson(lesson)]))}>
            {playMessages[lang].keep}
          </button>
        )}
      </LessonPlayer>
    );
  }
  return (
    <div className="screen centred">
      <ProblemNote problem={linked.problem} />
      <div className="row">
        <h2>{m.title}</h2>
        <p className="muted">{m.intro}</p>
      </div>
      <ul className="lessons">
        {BUILT_IN_LESSONS.map((each, index) => (
          <LessonCard key={each.id} lesson={each} number={index + 1} />
        ))}
        {own.map((each) => (
          <LessonCard key={each.id} lesson={each} />
        ))}
      </ul>
    </div>
  );
}
