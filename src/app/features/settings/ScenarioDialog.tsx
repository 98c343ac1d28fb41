import { useRef, useState, type ReactNode } from 'react';
import { domainNameOf, sameScenario, titleOf } from '../../../core/scenario/scenario.ts';
import { logMessages } from '../../../messages/page/logs.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { DOMAINS_WITH_SETS } from '../../base/storage/sets.ts';
import { stageOf } from '../../base/storage/sources.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { isCrowding } from '../../base/ui/format.ts';
import { currentLang, useMessages } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';
import { useSets, type SetEntry } from '../../base/ui/use-sets.ts';
import { useOwnDomains } from '../../base/ui/use-table.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { FREE_CHAT, freeChat } from '../../session/free-chat.ts';
import type { Session } from '../../session/session.ts';
import './scenario-dialog.css';

const LISTED = 100;

interface ScenarioDialogProps {
  session: Session;
  /** The choice scores the open log, and starts no run. */
  forLog?: boolean;
}

function Group({
  name,
  entries,
  session,
  forLog,
}: { name: string; entries: SetEntry[] } & ScenarioDialogProps): ReactNode {
  const [listed, more] = useFirst(entries, LISTED);
  const { builtInSets } = useMessages(playMessages);
  const current = session.state.open?.run.scenario;
  const choose = async ({ scenario, stored }: SetEntry): Promise<void> => {
    const stage = await stageOf(storage, scenario, stored?.key);
    closeDialog();
    await (forLog ? session.scoreUnder(stage) : session.start(stage, currentLang()));
  };
  return (
    <section className="stack" aria-label={name}>
      <h3>
        {name} <span className="badge">{entries.length}</span>
      </h3>
      <div className="choices">
        {listed.map((entry) => {
          const { key, scenario } = entry;
          const domain = domainNameOf(scenario);
          const builtIn = DOMAINS_WITH_SETS.find((each) => each === domain);
          const isCurrent = current?.id === scenario.id && sameScenario(current, scenario);
          return (
            <ActionButton
              key={key}
              className="choice"
              data-key={key}
              aria-current={isCurrent || undefined}
              action={() => choose(entry)}
            >
              {scenario.id === FREE_CHAT
                ? builtIn
                  ? builtInSets[builtIn]
                  : domain
                : (titleOf(scenario) ?? scenario.id)}
              {titleOf(scenario) && !isCrowding(scenario) && <small>{scenario.id}</small>}
            </ActionButton>
          );
        })}
      </div>
      {more}
    </section>
  );
}

export default function ScenarioDialog({ session, forLog }: ScenarioDialogProps): ReactNode {
  const m = useMessages(playMessages);
  const searchText = useMessages(shellMessages).search;
  const { noScenario } = useMessages(settingsMessages);
  const { scoreAgainst } = useMessages(logMessages);
  const [search, setSearch] = useState('');
  const sets = useSets();
  const domains = useOwnDomains() ?? [];
  const chats = [...DOMAINS_WITH_SETS, ...domains.map(({ source }) => source.id)].map((domain) => ({
    key: `${FREE_CHAT}.${domain}`,
    scenario: freeChat(domain),
  }));
  const words = search.toLowerCase().split(/\s+/);
  const groups = [
    { key: FREE_CHAT, name: m.freeChat, entries: chats },
    ...sets.filter(({ builtIn }) => !builtIn),
    ...sets.filter(({ builtIn }) => builtIn),
  ].flatMap(({ key, name, entries: all }) => {
    const entries = all.filter(({ scenario }: SetEntry) => {
      const text = [name, scenario.id, titleOf(scenario), scenario.tags, scenario.domain].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    });
    return entries.length > 0 ? [{ key, name, entries }] : [];
  });
  const list = useRef<HTMLDivElement>(null);
  const jumpTo = (index: number): void => {
    const group = list.current!.children[index]!;
    group.querySelector('button')!.focus();
    group.scrollIntoView();
  };
  return (
    <Dialog title={forLog ? scoreAgainst : m.chooseScenario} wide>
      <input
        type="search"
        data-first
        {...verbatim}
        aria-label={searchText}
        placeholder={searchText}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <div className="row chips scenario-sets">
        {groups.map(({ key, name, entries }, index) => (
          <button key={key} className="chip" onClick={() => jumpTo(index)}>
            {name} <span className="muted">{entries.length}</span>
          </button>
        ))}
      </div>
      <div className="scenario-groups" ref={list}>
        {groups.map(({ key, ...group }) => (
          <Group key={key} {...group} session={session} forLog={forLog} />
        ))}
        {sets.length === 0 ? <Loading /> : groups.length === 0 && <p className="empty">{noScenario}</p>}
      </div>
    </Dialog>
  );
}
