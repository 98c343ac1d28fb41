import type { DomainInfo } from '../domain/domain.ts';
import type { Marker } from '../domain/ends.ts';
import { splitMarker, type AgentEvent, type CustomerEvent, type RunEvent } from '../run/events.ts';
import { regexExample } from '../scenario/regex-example.ts';
import { callOf, isRegex, type Action, type Output, type Scenario } from '../scenario/scenario.ts';

/** The few sentences that a conversation made up from a scenario needs. */
export interface Wording {
  opening: string;
  ask: string;
  yes: string;
  done: string;
  polite: string;
}

/** A call in a made-up conversation. One that is `unasked` comes before the question that should have preceded it. */
export interface PlannedCall extends Action {
  unasked?: boolean;
}

const by = { kind: 'reference' } as const;
const customer = (text: string, marker?: Marker): CustomerEvent => ({
  type: 'customer',
  by,
  text,
  calls: [],
  ...(marker && { marker }),
});
const reply = (text: string): AgentEvent => ({ type: 'agent', by, text, calls: [] });
const firstOf = (outputs: (Output | undefined)[]): string[] =>
  outputs.flatMap((output = []) => (isRegex(output) ? regexExample(output.regex) : [output].flat().slice(0, 1)));

function opening({ script = [] }: Scenario, wording: Wording): CustomerEvent {
  return customer(splitMarker(script.find((line) => typeof line === 'string') ?? '').text || wording.opening);
}

function ending({ expectedEnd = 'STOP' }: Scenario, wording: Wording): RunEvent[] {
  if (expectedEnd === 'DEAD') return [customer(wording.opening), reply('')];
  if (expectedEnd === 'STOP' || expectedEnd === 'TRANSFER' || expectedEnd === 'OUT-OF-SCOPE') {
    return [customer('', expectedEnd)];
  }
  return [{ type: 'end', end: expectedEnd }];
}

/** The plan as a conversation: one call a message, asking first where `confirm` wants it, and saying the outputs. */
export function idealConversation(
  scenario: Scenario,
  domain: DomainInfo,
  wording: Wording,
  plan: PlannedCall[] = scenario.actions ?? [],
  alsoSay: string[] = [],
): RunEvent[] {
  const events: RunEvent[] = [opening(scenario, wording)];
  const summary = reply([wording.done, [...firstOf(scenario.outputs ?? []), ...alsoSay].join(' · ')].join(' ').trim());
  for (const planned of plan) {
    const wanted = (scenario.expectedTrajectory?.confirm ?? []).filter(({ tool }) => tool === planned.tool);
    const question = [
      reply([firstOf(wanted.map(({ said }) => said)).join(' · '), wording.ask].filter(Boolean).join(' — ')),
      customer(firstOf(wanted.map(({ answer }) => answer)).join(' · ') || wording.yes),
    ];
    const call: AgentEvent = { ...reply(''), calls: [callOf(planned)] };
    if (domain.tools.some((tool) => tool.terminal && tool.name === planned.tool)) {
      const asked = wanted.length > 0 && !planned.unasked ? question : [];
      const handover =
        domain.conventions.closing === 'answer' ? [call, summary] : [summary, customer(wording.yes), call];
      return [...events, ...asked, ...handover];
    }
    if (planned.unasked) events.push(call, ...question);
    else events.push(...(wanted.length > 0 ? question : []), call);
  }
  return [...events, summary, ...ending(scenario, wording)];
}

/** An agent that calls nothing and only replies politely, to a customer who then stops. */
export function idleConversation(scenario: Scenario, wording: Wording): RunEvent[] {
  return [opening(scenario, wording), reply(wording.polite), customer('', 'STOP')];
}
