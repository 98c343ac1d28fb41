import { useMemo, useState, type ReactNode } from 'react';
import { type Scenario, sameScenario, domainNameOf } from '../../../core/scenario/scenario.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { DOMAINS_WITH_SETS } from '../../base/storage/sets.ts';
import { stageOf } from '../../base/storage/sources.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { useMessages, currentLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useSets, type SetEntry } from '../../base/ui/use-sets.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { FREE_CHAT, freeChat } from '../../session/free-chat.ts';

/** A longer set is browsed on the scenarios screen, which has a search. */
const LISTED = 200;

export function ScenarioPicker({ current }: { current: Scenario }): ReactNode {
  const m = useMessages(playMessages);
  const session = useSession();
  const ownId = useSessionState(({ open }) => open?.sources?.scenario);
  // The hard set is no part of the first load: it is fetched as the user reaches for the list.
  const [isReached, setReached] = useState(false);
  const sets = useSets({ hard: isReached || !!current.tags?.includes('hard') });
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
    const entries: SetEntry[] = groups.flatMap((group) => group.entries);
    const same = entries.filter(({ scenario }) => scenario.id === current.id && sameScenario(scenario, current));
    const chosen = same.find(({ stored }) => stored?.key === ownId) ?? same[0];
    const label = (scenario: Scenario): string =>
      scenario.id === FREE_CHAT ? `${m.freeChat} · ${domainNameOf(scenario)}` : scenarioLabel(scenario);
    const choose = (key: string): Promise<void> =>
      reporting(async () => {
        const { scenario, stored } = entries.find((entry) => entry.key === key)!;
        await session.start(await stageOf(storage, scenario, stored?.key), currentLang());
      });
    return (
      <select
        className="scenario-picker"
        aria-label={m.scenario}
        value={chosen?.key ?? ''}
        onPointerEnter={() => setReached(true)}
        onFocus={() => setReached(true)}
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
  }, [groups, current, ownId, session, m]);
}
