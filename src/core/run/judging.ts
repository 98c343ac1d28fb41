import type { End } from '../domain/ends.ts';
import { isMessage, type Run, type RunEvent, type RunSettings, type ScoreEvent } from './events.ts';

/** The name under which the judge says whether the agent kept to its role. */
export const ROLE_ADHERENCE = 'role_adherence';

/** The name of the scorer that reads the judge's other answers. */
export const CRITERIA = 'criteria';

export const JUDGES_SCORERS: readonly string[] = [ROLE_ADHERENCE, CRITERIA];

export const isJudgement = (event: RunEvent): event is ScoreEvent => event.type === 'score' && event.source === 'judge';

/** Whether a judgement came with the run's result file. */
export const isRecordedJudgement = (event: RunEvent): boolean =>
  isJudgement(event) && event.by.kind === 'log' && event.by.name === undefined;

export const hasRecordedJudgement = ({ events }: Pick<Run, 'events'>): boolean => events.some(isRecordedJudgement);

/** The last scores from this source, unless the run went on after them. */
export function standingScores(events: readonly RunEvent[], source: ScoreEvent['source']): ScoreEvent | undefined {
  const last = events.findLast((event) => isMessage(event) || (event.type === 'score' && event.source === source));
  return last?.type === 'score' ? last : undefined;
}

/** Whether there is a conversation to judge: it is over, and not by an error. */
export function canBeJudged(events: readonly RunEvent[], end: End | undefined): boolean {
  return end !== undefined && end !== 'ERROR' && events.some(isMessage);
}

/** Drops the judge's failures, so that playing the run asks it again. An answer stays. */
export function askJudgeAgain<Played extends Pick<Run, 'events'>>(run: Played): Played {
  const events = run.events.flatMap((event): RunEvent[] => {
    if (!isJudgement(event) || !event.problem) return [event];
    const { problem, ...answered } = event;
    return Object.keys(event.scores).length > 0 ? [answered] : [];
  });
  return { ...run, events };
}

/** Takes the judge and its answers out of a run, so that the other checks decide. */
export function withoutJudge<Played extends Pick<Run, 'settings' | 'events'>>(run: Played): Played {
  const unjudged = ({ judge, ...settings }: RunSettings): RunSettings => settings;
  const events = run.events
    .filter((event) => !isJudgement(event))
    .map((event) => (event.type === 'settings' ? { ...event, settings: unjudged(event.settings) } : event));
  return { ...run, settings: unjudged(run.settings), events };
}
