import { useEffect, type ReactNode } from 'react';
import { giveWay } from '../../../core/give-way.ts';
import { DEFAULT_DOMAIN } from '../../../core/scenario/scenario.ts';
import { isBuiltIn } from '../../../domains/names.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { draftingMessages } from '../../../messages/page/drafting.ts';
import { engine } from '../../base/engine/engine.ts';
import { addressOf, go, useRoute } from '../../base/routes/route.ts';
import { ownDomains } from '../../base/storage/domains.ts';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import { DOMAINS_WITH_SETS } from '../../base/storage/sets.ts';
import type { StoredDomain } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { currentLang, useLang } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { NotFound } from '../../base/ui/NotFound.tsx';
import { reporting } from '../../base/ui/notices.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { copyDomain } from '../../features/domains/create.ts';
import { DomainEditor } from '../../features/domains/DomainEditor.tsx';
import { DomainList } from '../../features/domains/DomainList.tsx';
import { beginDraft } from '../../features/workbench/editing.ts';
import { newScenario } from '../../features/workbench/new-scenario.ts';
import { shelves } from '../../features/workbench/shelves.ts';
import { freeChat } from '../../session/free-chat.ts';
import { bringIn } from '../import/bring-in.ts';
import { startInPlayground } from '../sessions/playground.ts';
import { BuiltIn } from './BuiltIn.tsx';
import { Overview } from './Overview.tsx';
import '../../features/workbench/workbench.css';
import '../../features/domains/domains.css';

const Drafting = onFirstUse(() => import('../../features/drafting/Drafting.tsx'), Loading);
/** In an address, where a domain's id would be. */
const NEW = 'new';

async function chat({ id, source }: StoredDomain): Promise<void> {
  // Copying a SQLite file to the engine is a task of its own. If seeding fails, the playground says why.
  engine.describe(source).catch(() => {});
  await giveWay();
  await startInPlayground({ scenario: freeChat(source.id), domain: source, sources: { domain: id } });
}

const askForMore = ({ id }: StoredDomain): void => go(['domains', id, 'more']);

const beginScenario = async ({ source }: StoredDomain): Promise<void> =>
  go(['scenarios', await beginDraft(shelves, newScenario(source.id, currentLang()))]);

export default function DomainsScreen(): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const id = useRoute(({ path }) => path[1] || undefined);
  const wantsMore = useRoute(({ path }) => path[2] === 'more');
  const changes = useChanges('domains');
  // Read for each address, so that a domain that was just made is never said to be missing.
  const read = useAsync(async () => {
    const all = [...(await ownDomains(storage)).values()];
    return { id, changes, domains: all.sort((a, b) => a.source.id.localeCompare(b.source.id)) };
  }, [id, changes]).value;
  const isCurrent = read !== undefined && read.id === id && read.changes === changes;
  const first = isCurrent && id === undefined ? (read.domains[0]?.id ?? DEFAULT_DOMAIN) : undefined;
  useEffect(() => void (first && go(['domains', first], { replace: true })), [first]);

  if (!read || id === undefined) return <Loading />;
  const stored = read.domains.find((domain) => domain.id === id);
  const extended = wantsMore ? (stored ?? DOMAINS_WITH_SETS.find((name) => name === id)) : undefined;
  if (!stored && !isBuiltIn(id) && id !== NEW)
    return isCurrent ? <NotFound text={m.noSuchDomain} screen="domains" /> : <Loading />;
  return (
    <div className="screen fitted">
      <div className="workbench">
        <DomainList own={read.domains} openId={id}>
          <a className="button" href={addressOf('domains', NEW)}>
            {draftingMessages[lang].draftOne}
          </a>
          <ActionButton action={() => copyDomain('library')}>{m.fromTemplate}</ActionButton>
          <FilePicker label={m.fromFile} onPick={(files) => reporting(() => bringIn(files))} />
        </DomainList>
        {id === NEW || extended ? (
          <Drafting key={id} place={id} domain={extended} />
        ) : stored ? (
          <DomainEditor key={id} stored={stored} onMore={askForMore} onChat={chat} onNewScenario={beginScenario}>
            {(domain) => <Overview domain={domain} besideFiles />}
          </DomainEditor>
        ) : (
          isBuiltIn(id) && <BuiltIn key={id} name={id} />
        )}
      </div>
    </div>
  );
}
