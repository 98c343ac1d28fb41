import { useMemo, type ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { Lesson } from '../../../core/lesson/lesson.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import type { LinkAddress } from '../../../formats/link-address.ts';
import { openLessonLink } from '../../../formats/link.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { locatedProblemText } from '../../../messages/problems.ts';
import { addressOf, go, useRoute } from '../../base/routes/route.ts';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { NotFound } from '../../base/ui/NotFound.tsx';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { idOfLink } from '../../session/session.ts';
import { BUILT_IN_LESSONS, keepLesson } from '../../features/lessons/catalogue.ts';
import { LessonCard } from '../../features/lessons/LessonCard.tsx';
import { finishedLessons, markFinished, stepLeftOn } from '../../features/lessons/progress.ts';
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
  const list = async (): Promise<string> => {
    const kept = await keepLesson(lesson);
    if (finishedLessons().includes(id)) markFinished(kept);
    return kept;
  };
  return (
    <LessonPlayer key={id} id={id} lesson={lesson} onFinish={list}>
      <ActionButton action={async () => go(['learn', await list()])}>{playMessages[lang].keep}</ActionButton>
    </LessonPlayer>
  );
}

function OwnLesson({ id }: { id: string }): ReactNode {
  const m = useMessages(lessonsMessages);
  const changes = useChanges('lessons');
  const read = useAsync(async () => ({ stored: await storage.read('lessons', id) }), [id, changes]).value;
  if (!read) return <Loading />;
  if (!read.stored) return <NotFound text={m.noSuchLesson} screen="learn" />;
  return <LessonPlayer id={id} lesson={read.stored.lesson} />;
}

function AllLessons(): ReactNode {
  const lang = useLang();
  const m = lessonsMessages[lang];
  const own = useTable('lessons');
  if (!own) return <Loading />;
  const all = [...BUILT_IN_LESSONS.map((lesson, index) => ({ id: lesson.id, lesson, number: index + 1 })), ...own];
  const finished = all.filter(({ id }) => finishedLessons().includes(id));
  const underWay = all.find(({ id, lesson }) => stepLeftOn(id, lesson) !== undefined);
  const next = underWay ?? all.find((each) => !finished.includes(each));
  return (
    <div className="screen centred learn">
      <ScreenHead title={m.title} lead={m.intro}>
        {finished.length > 0 && <span className="muted">{m.finishedOf(finished.length, all.length)}</span>}
        {next && (
          <a className="button primary" href={addressOf('learn', next.id)}>
            <Icon name="play" />
            {underWay || finished.length > 0 ? m.resume(localize(next.lesson.title, lang)) : m.start}
          </a>
        )}
      </ScreenHead>
      <ul className="lessons">
        {all.map((each) => (
          <LessonCard key={each.id} {...each} isNext={each === next} />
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
