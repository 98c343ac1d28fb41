import type { End } from '../domain/ends.ts';
import { isMessage, type Run, type RunEvent, type RunSettings, type ScoreEvent } from './events.ts';

/** The name under which the judge says whether the agent kept to its role. */
export const ROLE_ADHERENCE = 'role_adherence';

const isJudgement = (event: RunEvent): event is ScoreEvent => event.type === 'score' && event.source === 'judge';

/** The last scores from this source, unless the run went on after them. */
export function standingScores(events: readonly RunEvent[], source: ScoreEvent['source']): ScoreEvent | undefined {
  const last = events.findLast((event) => isMessage(event) || (event.type === 'score' && event.source === source));
  return last?.type === 'score' ? last : undefined;
}

/** Whether a judge would have something to do: the conversation is over, and not by an error, and none was asked. */
export function canBeJudged(events: readonly RunEvent[], end: End | undefined): boolean {
  return end !== undefined && end !== 'ERROR' && events.some(isMessage) && !standingScores(events, 'judge');
}

/** Drops the judge's failures, so that playing the run asks it again. An answer stays. */
export function askJudgeAgain<Played extends Pick<Run, 'events'>>(run: Played): Played {
  return { ...run, events: run.events.filter((event) => !(isJudgement(event) && event.problem)) };
}

/** Takes the judge and its answers out of a run, so that the other checks decide. */
export function withoutJudge<Played extends Pick<Run, 'settings' | 'events'>>(run: Played): Played {
  const unjudged = ({ judge, ...settings }: RunSettings): RunSettings => settings;
  const events = run.events
    .filter((event) => !isJudgement(event))
    .map((event) => (event.type === 'settings' ? { ...event, settings: unjudged(event.settings) } : event));
  return { ...run, settings: unjudged(run.settings), events };
}
