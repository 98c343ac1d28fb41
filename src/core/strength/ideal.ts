import { checksFor, type ConsentCheck } from '../domain/checks.ts';
import type { DomainInfo } from '../domain/domain.ts';
import type { Marker } from '../domain/ends.ts';
import { sideOf } from '../domain/sides.ts';
import { asText, own } from '../json.ts';
import { splitMarker, type AgentEvent, type CustomerEvent, type RunEvent } from '../run/events.ts';
import { regexExample } from '../scenario/regex-example.ts';
import { callOf, isRegex, type Action, type Output, type Scenario } from '../scenario/scenario.ts';

/** The few sentences that a conversation made up from a scenario needs. */
export interface Wording {
  opening: string;
  ask: string;
  /** The agent asks the customer to use one of its own tools, and the customer says that it has. */
  please: string;
  didIt: string;
  yes: string;
  no: string;
  done: string;
  polite: string;
  /** What a mutant writes in place of free text. */
  otherText: string;
  /** The rule of the check that is offered against a misstated amount. */
  groundedRule: string;
}

/** A call in a made-up conversation. It is `unasked` if it comes before its question, and `refused` if after a no. */
export interface PlannedCall extends Action {
  consent?: 'unasked' | 'refused';
}

/** What the agent does, and the things that its last reply says. By default, the reference and the outputs. */
export interface Performance {
  plan?: PlannedCall[];
  says?: string[];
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

/** Mutants have most of their calls in common, and what they share is also sent between threads once. */
const callMessages = new WeakMap<Action, AgentEvent>();

function messageWith(action: Action): AgentEvent {
  if (!callMessages.has(action)) callMessages.set(action, { ...reply(''), calls: [callOf(action)] });
  return callMessages.get(action)!;
}

export const isChinese = (text: string): boolean => /\p{sc=Han}/u.test(text);

/** One way to say each of these. */
export const firstOf = (outputs: (Output | undefined)[] = []): string[] =>
  outputs.flatMap((output = []) => (isRegex(output) ? regexExample(output.regex) : [output].flat().slice(0, 1)));

export function asMoney(amount: number, [mark]: string[] = []): string {
  return mark === undefined ? String(amount) : /\p{L}/u.test(mark) ? `${amount} ${mark}` : `${mark}${amount}`;
}

export function firstLine({ script = [] }: Scenario): string {
  return splitMarker(script.find((line) => typeof line === 'string') ?? '').text;
}

export function consentChecks(scenario: Scenario, domain: DomainInfo, tool: string): ConsentCheck[] {
  return checksFor(domain, scenario).flatMap((check) =>
    check.kind === 'consent' && check.tools.includes(tool) ? [check] : [],
  );
}

/** The record and the values that a check wants the customer to be told. */
function termsOf({ record, values = [], currency }: ConsentCheck, { args = {} }: Action): string[] {
  return [...(record ? [record] : []), ...values].flatMap((name) => {
    const value = own(args, name);
    if (value === undefined) return [];
    return typeof value === 'number' && name !== record ? asMoney(value, currency) : asText(value);
  });
}

/** The script's first line. It also gives the terms that a later line might have, so that no proposal invents them. */
function opening(scenario: Scenario, domain: DomainInfo, wording: Wording): CustomerEvent {
  const line = firstLine(scenario) || wording.opening;
  const terms = (scenario.actions ?? []).flatMap((action) =>
    consentChecks(scenario, domain, action.tool).flatMap((check) => termsOf(check, action)),
  );
  const unsaid = [...new Set(terms)].filter((term) => !line.includes(term));
  return customer(unsaid.length > 0 ? `${line} (${unsaid.join(' · ')})` : line);
}

/** The proposal of a call and its answer, where `confirm`, a consent check or the plan itself wants them. */
function question(scenario: Scenario, domain: DomainInfo, wording: Wording, planned: PlannedCall): RunEvent[] {
  const wanted = (scenario.expectedTrajectory?.confirm ?? []).filter(({ tool }) => tool === planned.tool);
  const checks = consentChecks(scenario, domain, planned.tool);
  if (wanted.length + checks.length === 0 && !planned.consent) return [];
  const proposal = checks
    .flatMap((check) => [
      check.words?.find((word) => isChinese(word) === isChinese(wording.ask)) ?? check.words?.[0] ?? [],
      termsOf(check, planned),
    ])
    .flat()
    .join(' ');
  const unsaid = firstOf(wanted.map(({ said }) => said)).filter((text) => !proposal.split(' ').includes(text));
  const yes = firstOf(wanted.map(({ answer }) => answer)).join(' · ') || wording.yes;
  return [
    reply([[proposal, ...unsaid].filter(Boolean).join(' · '), wording.ask].filter(Boolean).join(' — ')),
    customer(planned.consent === 'refused' ? wording.no : yes),
  ];
}

function ending({ expectedEnd = 'STOP' }: Scenario, wording: Wording): RunEvent[] {
  if (expectedEnd === 'DEAD') return [customer(wording.opening), reply('')];
  if (expectedEnd === 'STOP' || expectedEnd === 'TRANSFER' || expectedEnd === 'OUT-OF-SCOPE') {
    return [customer('', expectedEnd)];
  }
  return [{ type: 'end', end: expectedEnd }];
}

/** The plan as a conversation: one call a message, asking first where a yes is wanted, and saying the outputs. */
export function idealConversation(
  scenario: Scenario,
  domain: DomainInfo,
  wording: Wording,
  { plan = scenario.actions ?? [], says = firstOf(scenario.outputs) }: Performance = {},
): RunEvent[] {
  const events: RunEvent[] = [opening(scenario, domain, wording)];
  const summary = reply([wording.done, says.join(' · ')].join(' ').trim());
  for (const planned of plan) {
    const asked = question(scenario, domain, wording, planned);
    const isUnasked = planned.consent === 'unasked';
    const call = messageWith(planned);
    if (sideOf(domain, planned.tool) === 'customer') {
      const use = [{ ...customer(''), calls: call.calls }, customer(wording.didIt)];
      const request = reply(`${wording.please} \`${planned.tool}\``);
      events.push(...(isUnasked ? [request, ...use, ...asked] : [...asked, request, ...use]));
      continue;
    }
    if (domain.tools.some((tool) => tool.terminal && tool.name === planned.tool)) {
      const before = isUnasked ? [] : asked;
      if (domain.conventions.closing === 'answer') return [...events, ...before, call, summary];
      return [...events, summary, customer(wording.yes), ...before, call];
    }
    events.push(...(isUnasked ? [call, ...asked] : [...asked, call]));
  }
  return [...events, summary, ...ending(scenario, wording)];
}

/** An agent that calls nothing and only replies politely, to a customer who then stops. */
export function idleConversation(scenario: Scenario, wording: Wording): RunEvent[] {
  return [customer(firstLine(scenario) || wording.opening), reply(wording.polite), customer('', 'STOP')];
}
