import * as z from 'zod/mini';
import { LIMITS } from '../../../core/limits.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { splitMarker, type MessageEvent, type Run, type RunEvent, type RunSettings } from '../../../core/run/events.ts';
import { newRun } from '../../../core/run/new-run.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { textOrNumber } from '../../../core/shape.ts';
import { SOLO_DOMAIN } from '../../../domains/tau2/solo-scenario.ts';
import { trialSchema } from '../formats/read-log.ts';
import { eventsOf, messageSchema } from './messages.ts';
import { judgementOf, recordOf, rewardSchema } from './record.ts';
import { listOf } from './task.ts';

export const simulationSchema = z.object({
  task_id: textOrNumber,
  trial: z.optional(trialSchema),
  termination_reason: textOrNumber,
  reward_info: z.nullish(rewardSchema),
  messages: listOf(messageSchema),
  ticks: listOf(z.unknown()),
  mode: z.nullish(z.string()),
});
type Simulation = z.output<typeof simulationSchema>;

/** The end is the one that the file names. So a marker counts only in the last message of a run that it stopped. */
function withEnd(messages: MessageEvent[], reason: string, isSolo: boolean): RunEvent[] {
  const problem = { code: 'ended_early', name: reason } as const;
  if (reason === 'infrastructure_error') return [...messages, { type: 'end', end: 'ERROR', problem }];
  if (reason !== 'user_stop' && reason !== 'agent_stop')
    return [...messages, { type: 'end', end: reason === 'agent_error' ? 'DEAD' : 'EXHAUSTED', problem }];
  const last = messages.at(-1);
  const { text, marker } = splitMarker(last?.calls.length === 0 ? last.text : '');
  if (marker && last?.type === 'customer') return messages.with(-1, { ...last, text, marker });
  // A solo agent's call to `done` is logged as this marker.
  if (marker === 'STOP' && isSolo) return messages.with(-1, { ...last!, text, calls: [{ tool: 'done', args: '{}' }] });
  return [...messages, { type: 'end', end: 'STOP' }];
}

export function runOf(simulation: Simulation, scenario: Scenario, settings: Omit<RunSettings, 'lang'>): Run {
  const { ticks, mode, termination_reason: reason, trial, reward_info: reward } = simulation;
  if (ticks?.length || mode === 'full_duplex') throw new RehearsalError({ code: 'tau2_voice' });
  const isSolo = scenario.domain === SOLO_DOMAIN;
  const messages = eventsOf(simulation.messages ?? [], settings);
  const [ticket] = scenario.script ?? [];
  if (typeof ticket === 'string' && messages.length > 0)
    messages.unshift({ type: 'customer', by: settings.customer, text: ticket, calls: [] });
  if (messages.length > LIMITS.messages) throw new RehearsalError({ code: 'too_many_events' });
  return {
    ...newRun(scenario, settings),
    events: [...withEnd(messages, reason, isSolo), ...judgementOf(reward ?? {}, scenario)],
    trial: trial ?? 0,
    config: settings.agent.name,
    ...recordOf(reward ?? {}, domainHasPhone(scenario)),
  };
}

const domainHasPhone = ({ domain = '' }: Scenario): boolean => domain.startsWith('tau2-telecom');
