import { toolsOf } from '../domain/sides.ts';
import { toolsIn } from '../domain/tool-texts.ts';
import { currentSettings, isMessage } from './events.ts';
import type { Replayed } from './replayed.ts';
import { promptOf } from './settings.ts';

export const CONTEXT_WARNING_SHARE = 0.8;

/** About four ASCII characters make a token, and about one of any other script. */
export function estimateTokens(text: string): number {
  const ascii = text.replace(/[\u0080-\uffff]+/g, '').length;
  return Math.ceil(ascii / 4) + text.length - ascii;
}

/** How many tokens the agent's next request holds: the last count that a provider reported, and an estimate of the rest. */
export function contextTokens({ run, domain, outcomes }: Pick<Replayed, 'run' | 'domain' | 'outcomes'>): number {
  let tokens = 0;
  for (let index = outcomes.length - 1; index >= 0; index--) {
    const event = run.events[index]!;
    if (!isMessage(event) || (event.type === 'customer' && event.calls.length > 0)) continue;
    tokens += estimateTokens(outcomes[index]!.calls.map((call) => call.result).join(''));
    if (event.type === 'agent' && event.usage) return tokens + event.usage.input + event.usage.output;
    tokens += estimateTokens(
      event.text + (event.type === 'agent' ? JSON.stringify(event.calls.map(({ tool, args }) => tool + args)) : ''),
    );
  }
  return (
    tokens +
    estimateTokens(
      promptOf(currentSettings(run), domain, run.scenario) +
        JSON.stringify(toolsIn({ tools: toolsOf(domain, 'agent') }, currentSettings(run).lang)),
    )
  );
}
