import * as z from 'zod/mini';
import type { Run, ScoreEvent } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { LOG } from '../../logs/events.ts';
import { listOf, PARTS, type Part } from './task.ts';

const text = z.nullish(z.string());
const check = z.object({ met: z.boolean() });

export const rewardSchema = z.object({
  reward: z.nullish(z.number()),
  db_check: z.nullish(z.object({ db_match: z.boolean() })),
  env_assertions: listOf(check),
  action_checks: listOf(z.object({ action_match: z.boolean() })),
  communicate_checks: listOf(check),
  nl_assertions: listOf(z.object({ met: z.boolean(), nl_assertion: text, justification: text })),
  reward_breakdown: z.nullish(z.record(z.string(), z.nullish(z.number()))),
});
type Reward = z.output<typeof rewardSchema>;

/** What the file says of the reward and of each part. It is kept to show, and plays no part in ours. */
export function recordOf(
  reward: Reward,
  hasPhone: boolean,
): Pick<Run, 'recordedReward' | 'recordedParts' | 'doubtedParts'> {
  const checks: Record<Part, boolean[] | undefined> = {
    DB: reward.db_check ? [reward.db_check.db_match] : [],
    ENV_ASSERTION: reward.env_assertions?.map(({ met }) => met),
    ACTION: reward.action_checks?.map(({ action_match }) => action_match),
    COMMUNICATE: reward.communicate_checks?.map(({ met }) => met),
    NL_ASSERTION: reward.nl_assertions?.map(({ met }) => met),
  };
  const parts = (Object.keys(PARTS) as Part[]).flatMap((part): [string, boolean][] => {
    const share = reward.reward_breakdown?.[part];
    const said = [...(checks[part] ?? []), ...(typeof share === 'number' ? [share >= 1] : [])];
    return said.length > 0 ? [[PARTS[part], said.every(Boolean)]] : [];
  });
  return {
    recordedReward: reward.reward ?? undefined,
    ...(parts.length > 0 && { recordedParts: Object.fromEntries(parts) }),
    // Upstream plays the reference without syncing the phone, so its check can fail a perfect run.
    ...(parts.length > 0 && hasPhone && { doubtedParts: [PARTS.DB] }),
  };
}

/** Upstream's judge restates each assertion, not always word for word. Those that it reworded go by their order. */
export function judgementOf({ nl_assertions }: Reward, { criteria = [] }: Scenario): ScoreEvent[] {
  const answers = nl_assertions ?? [];
  const reworded = answers.filter(({ nl_assertion }) => !criteria.includes(nl_assertion ?? ''));
  const scores: ScoreEvent['scores'] = {};
  for (const [index, asked] of [...new Set(criteria)].entries()) {
    const answer = answers.find(({ nl_assertion }) => nl_assertion === asked) ?? reworded.shift();
    if (answer)
      scores[`criterion_${index + 1}`] = {
        value: answer.met ? 'C' : 'I',
        asked,
        explanation: answer.justification ?? undefined,
      };
  }
  return Object.keys(scores).length > 0 ? [{ type: 'score', source: 'judge', by: LOG, scores }] : [];
}
