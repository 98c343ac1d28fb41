import type { DomainInfo } from '../core/domain/domain.ts';
import { hasTwoSides } from '../core/domain/sides.ts';
import type { Lang } from '../core/lang.ts';
import type { MessageEvent } from '../core/run/events.ts';
import { isUnheard } from '../core/run/history.ts';
import { defineMessages } from './define.ts';

const unseen = defineMessages({
  en: {
    customer: 'the agent does not see this',
    agent: 'the customer does not see this',
    calls: 'the customer does not see the calls',
  },
  zh: { customer: '智能体看不到', agent: '顾客看不到', calls: '顾客看不到这些调用' },
});

/** What the other side misses of a message. Where only the agent has tools, its calls go without saying. */
export function unseenText(event: MessageEvent, domain: DomainInfo, lang: Lang): string | undefined {
  if (event.calls.length === 0) return undefined;
  const hasText = event.text.trim() !== '';
  if (hasText && isUnheard(event, domain.conventions)) return unseen[lang][event.type];
  if (event.type === 'agent' && !hasTwoSides(domain)) return undefined;
  return unseen[lang][hasText ? 'calls' : event.type];
}
