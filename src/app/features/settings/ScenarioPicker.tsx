import { useMemo, type ReactNode } from 'react';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { useMessages } from '../../base/ui/language.ts';
import { FREE_CHAT, freeChat, startScenario } from '../../screens/play/open.ts';
import { DOMAINS_WITH_SETS, useSets } from '../../base/ui/use-sets.ts';

/** A longer set is browsed on the scenarios screen, which has a search. */
const LISTED = 200;

export function ScenarioPicker({ current }: { current: Scenario }): ReactNode {
  const m = useMessages(playMessages);
  const sets = useSets();
  const domains = useTable('domains');
  const groups = useMemo(() => {
    const chats = [...DOMAINS_WITH_SETS, ...(domains ?? []).map(({ source }) => source.id)].map((domain) => ({
      key: `${FREE_CHAT}.${domain}`,
      scenario: freeChat(domain),
    }));
    const listed = sets.map((set) => ({ ...set, entries: set.entries.slice(0, LISTED) }));
    return [
      { key: FREE_CHAT, name: m.freeChat, entries: chats },
      ...listed.filter((set) => !set.builtIn),
      ...listed.filter((set) => set.builtIn),
    ];
  }, [sets, domains, m]);
  return useMemo(() => {
    const entries = groups.flatMap((group) => group.entries);
    const text = JSON.stringify(current);
    const chosen = entries.find(({ scenario }) => scenario.id === current.id && JSON.stringify(scenario) === text);
    const label = (scenario: Scenario): string =>
      scenario.id === FREE_CHAT ? `${m.freeChat} · ${scenario.domain ?? 'shop'}` : scenarioLabel(scenario);
    const choose = (key: string): Promise<void> =>
      reporting(() => startScenario(entries.find((entry) => entry.key === key)!.scenario));
    return (
      <select
        className="scenario-picker"
        aria-label={m.scenario}
        value={chosen?.key ?? ''}
        onChange={({ target }) => choose(target.value)}
      >
        {!chosen && <option value="">{label(current)}</option>}
        {groups.map((group) => (
          <optgroup key={group.key} label={group.name}>
            {group.entries.map(({ key, scenario }) => (
              <option key={key} value={key}>
                {label(scenario)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    );
  }, [groups, current, m]);
}
