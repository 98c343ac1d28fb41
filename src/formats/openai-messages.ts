import { currentSettings, isMessage, withMarker } from '../core/run/events.ts';
import type { Replayed } from '../core/run/replayed.ts';
import { promptOf, signedInOf } from '../core/run/settings.ts';
import { domainName } from '../core/domain/versions.ts';
import { onDomain } from '../core/scenario/scenario.ts';
import { customerCallsOf } from './customer-calls.ts';

/** A run as the agent saw it, in OpenAI chat messages with the replay's results. It can be imported again. */
export function toTranscript({ run, domain, outcomes }: Replayed): object {
  const settings = currentSettings(run);
  const prompt = promptOf(settings, domain, run.scenario);
  const messages = run.events.flatMap((event, index): object[] => {
    if (!isMessage(event)) return [];
    if (event.type === 'customer') return event.calls.length > 0 ? [] : [{ role: 'user', content: withMarker(event) }];
    const idOf = (position: number): string => `call_${index}_${position}`;
    const calls = event.calls.map(({ tool, args }, position) => ({
      id: idOf(position),
      type: 'function',
      function: { name: tool, arguments: args },
    }));
    const results = (outcomes[index]?.calls ?? []).map(({ result, foreign }, position) => ({
      role: 'tool',
      tool_call_id: idOf(position),
      content: foreign ? event.calls[position]!.recorded : result,
    }));
    const reply = calls.length > 0 ? { content: event.text || null, tool_calls: calls } : { content: event.text };
    return [{ role: 'assistant', ...reply }, ...results];
  });

  return {
    scenario: { ...onDomain(run.scenario, domainName(run.domain)), signedIn: signedInOf(settings, run.scenario) },
    trial: run.trial,
    messages: prompt ? [{ role: 'system', content: prompt }, ...messages] : messages,
    customerCalls: customerCallsOf(run.events),
  };
}
