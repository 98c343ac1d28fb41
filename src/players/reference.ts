import type { DomainInfo } from '../core/domain/domain.ts';
import { withMarker } from '../core/run/events.ts';
import type { Players } from '../core/run/players.ts';
import { idealConversation, type Wording } from '../core/strength/ideal.ts';
import type { Scenario } from '../core/scenario/scenario.ts';

/** Both sides of a scenario's ideal conversation. Each says its next message, whatever the other has said. */
export function referencePlayers(
  scenario: Scenario,
  domain: DomainInfo,
  wording: Wording,
): Required<Pick<Players, 'agent' | 'customer'>> {
  const events = idealConversation(scenario, domain, wording);
  return {
    customer: ({ messages }) => {
      const next = events.filter((event) => event.type === 'customer')[
        messages.filter(({ role }) => role === 'customer').length
      ];
      return next && { by: next.by, text: withMarker(next), calls: next.calls };
    },
    agent: ({ messages }) => {
      const next = events.filter((event) => event.type === 'agent')[
        messages.filter(({ role }) => role === 'agent').length
      ];
      return { by: { kind: 'reference' }, text: next?.text ?? wording.polite, calls: next?.calls };
    },
  };
}
