import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { PageFacts } from '../../../core/lesson/facts.ts';
import type { LessonStep } from '../../../core/lesson/lesson.ts';
import { isJudgement } from '../../../core/run/judging.ts';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { ChecksPanel } from '../../features/checks/ChecksPanel.tsx';
import { VerdictBar } from '../../features/checks/VerdictBar.tsx';
import { HashExplorer } from '../../features/lessons/HashExplorer.tsx';
import { JudgeDesk } from '../../features/lessons/JudgeDesk.tsx';
import { startOf } from '../../features/lessons/progress.ts';
import { startRun } from '../../features/lessons/start-run.ts';
import { SessionContext, useSessionState } from '../../session/context.ts';
import { RunPanels } from '../play/RunPanels.tsx';
import { Unavailable } from '../play/Unavailable.tsx';
import { useOwnSession } from '../sessions/use-own-session.ts';
import { EditorAid } from './EditorAid.tsx';
import { Task, type StepProps } from './Task.tsx';
import { TrialsAid } from './TrialsAid.tsx';

const AIDS = { hash: HashExplorer, trials: TrialsAid, editor: EditorAid };

const showsRun = ({ aid }: LessonStep): boolean => aid !== 'hash' && aid !== 'trials';

function Steps(props: StepProps): ReactNode {
  const { lesson, progress, advance } = props;
  const lang = useLang();
  const step = lesson.steps[progress.index]!;
  const { aid } = step;
  const shown = useSessionState((state) => state.shown);
  const [aidFacts, setAidFacts] = useState<PageFacts>({});
  // A scenario is in one language, and so is its text.
  const name = aid === 'editor' ? `editor.${lang}` : String(aid);
  const work = progress.work?.[name];
  const Aid = aid && aid !== 'judge' ? AIDS[aid] : undefined;
  const keep = (made: string): void => advance((old) => ({ work: { ...old.work, [name]: made } }));
  const shownAid = Aid ? (
    <Aid work={work} onWork={keep} onFacts={setAidFacts} />
  ) : (
    aid &&
    shown && (
      <>
        <JudgeDesk shown={shown} />
        <ChecksPanel shown={shown} scorers={step.scorers} />
      </>
    )
  );
  return (
    <div className="screen fitted">
      <Task key={progress.index} {...props} aidFacts={aidFacts} aidWork={work} />
      {!shown ? (
        <Unavailable />
      ) : !showsRun(step) ? (
        <div className="cards lesson-aid">{shownAid}</div>
      ) : (
        <>
          <VerdictBar shown={shown} />
          {shown.run.events.some((event) => isJudgement(event) && event.by.kind === 'log') && (
            <small className="written-judge">
              <Icon name="note" /> {lessonsMessages[lang].judgeIsWritten}
            </small>
          )}
          <RunPanels shown={shown} use="lesson" aid={shownAid} scorers={step.scorers} />
        </>
      )}
    </div>
  );
}

/**
 * The steps that work on one run, in one language. Each scene has a session of its own, so that nothing of the run before
 * can show. That session has no models, and so can never call one.
 */
export function Scene(props: StepProps): ReactNode {
  const { lesson, progress, advance } = props;
  const lang = useLang();
  const keepRun = (id: string): void => advance(({ work }) => ({ work: { ...work, [`run.${lang}`]: id } }));
  const own = useOwnSession(async (session) => {
    const kept = progress.work?.[`run.${lang}`];
    if (kept && (await session.openStored(kept))) return;
    const start = startOf(lesson, progress.index);
    // With a new run, what was done on the old one has to be done again.
    if (showsRun(lesson.steps[progress.index]!)) advance({ index: start, met: false });
    const run = await startRun(lesson.steps[start]!.start!, lang);
    keepRun(run.id);
    await session.open({ run, origin: 'lesson' });
  });
  const follow = useEffectEvent(keepRun);
  useEffect(() => {
    if (!own?.begun) return;
    const { session } = own;
    // Where the student is the agent, the scripted customer speaks first.
    const { settings, shown } = session.state;
    if (settings.agent.kind === 'person' && shown?.flow.next === 'customer') void reporting(() => session.play());
    // The run goes on as a copy when it is played under an edit, or in two tabs.
    return session.store.subscribe(({ open }, old) => {
      if (open?.listed && (open.run.id !== old.open?.run.id || !old.open.listed)) follow(open.run.id);
    });
  }, [own]);
  if (!own) return null;
  return (
    <SessionContext value={own.session}>
      <Steps {...props} />
    </SessionContext>
  );
}
