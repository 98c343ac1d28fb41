import { useMemo, type ReactNode } from 'react';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import type { LinkAddress } from '../../../formats/link-address.ts';
import { openLessonLink } from '../../../formats/link.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { locatedProblemText } from '../../../messages/problems.ts';
import { go, useRoute } from '../../base/routes/route.ts';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { NotFound } from '../../base/ui/NotFound.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { idOfLink } from '../../session/session.ts';
import { BUILT_IN_LESSONS, keepLesson } from '../../features/lessons/catalogue.ts';
import { LessonCard } from '../../features/lessons/LessonCard.tsx';
import { finishedLessons, markFinished } from '../../features/lessons/progress.ts';
import { LessonPlayer } from './LessonPlayer.tsx';
import '../../features/lessons/lessons.css';

function fromLink(link: LinkAddress): { lesson?: Lesson; problem?: Problem } {
  try {
    return { lesson: openLessonLink(link) };
  } catch (error) {
    return { problem: toProblem(error) };
  }
}

function LinkedLesson({ link }: { link: LinkAddress }): ReactNode {
  const lang = useLang();
  const { lesson, problem } = useMemo(() => fromLink(link), [link]);
  if (!lesson) return <NotFound text={locatedProblemText(problem!, lang).replaceAll('`', '')} screen="learn" />;
  const id = idOfLink(link);
  const keep = async (): Promise<void> => {
    const kept = await keepLesson(lesson);
    if (finishedLessons().includes(id)) markFinished(kept);
    go(['learn', kept]);
  };
  return (
    <LessonPlayer key={id} id={id} lesson={lesson}>
      <ActionButton className="link" action={keep}>
        {playMessages[lang].keep}
      </ActionButton>
    </LessonPlayer>
  );
}

function OwnLesson({ id }: { id: string }): ReactNode {
  const m = useMessages(lessonsMessages);
  const changes = useChanges('lessons');
  const read = useAsync(async () => ({ stored: await storage.read('lessons', id) }), [id, changes]).value;
  if (!read) return null;
  if (!read.stored) return <NotFound text={m.noSuchLesson} screen="learn" />;
  return <LessonPlayer id={id} lesson={read.stored.lesson} />;
}

function AllLessons(): ReactNode {
  const m = useMessages(lessonsMessages);
  const own = useTable('lessons');
  if (!own) return null;
  return (
    <div className="screen centred">
      <div className="row">
        <h2>{m.title}</h2>
        <p className="muted">{m.intro}</p>
      </div>
      <ul className="lessons">
        {BUILT_IN_LESSONS.map((lesson, index) => (
          <LessonCard key={lesson.id} id={lesson.id} lesson={lesson} number={index + 1} />
        ))}
        {own.map((stored) => (
          <LessonCard key={stored.id} {...stored} />
        ))}
      </ul>
    </div>
  );
}

export default function LearnScreen(): ReactNode {
  const { path, link } = useRoute();
  const id = path[1];
  if (link) return <LinkedLesson link={link} />;
  if (!id) return <AllLessons />;
  const builtIn = BUILT_IN_LESSONS.find((lesson) => lesson.id === id);
  return builtIn ? <LessonPlayer key={id} id={id} lesson={builtIn} /> : <OwnLesson key={id} id={id} />;
}
