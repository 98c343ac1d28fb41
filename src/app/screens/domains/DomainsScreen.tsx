import { useEffect, type ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { go, useRoute } from '../../base/routes/route.ts';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import type { StoredDomain } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { currentLang, useLang } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { NotFound } from '../../base/ui/NotFound.tsx';
import { reporting } from '../../base/ui/notices.ts';
import { useAsync } from '../../base/ui/use-async.ts';
import { copyDomain } from '../../features/domains/create.ts';
import { DomainEditor } from '../../features/domains/DomainEditor.tsx';
import { beginDraft } from '../../features/workbench/editing.ts';
import { newScenario } from '../../features/workbench/new-scenario.ts';
import { shelves } from '../../features/workbench/shelves.ts';
import { freeChat } from '../../session/free-chat.ts';
import { bringIn } from '../import/bring-in.ts';
import { startInPlayground } from '../sessions/playground.ts';
import '../../features/workbench/workbench.css';

const chat = ({ id, source }: StoredDomain): Promise<void> =>
  startInPlayground({ scenario: freeChat(source.id), domain: source, sources: { domain: id } });

const beginScenario = async ({ source }: StoredDomain): Promise<void> =>
  go(['scenarios', await beginDraft(shelves, newScenario(source.id, currentLang()))]);

export default function DomainsScreen(): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const id = useRoute(({ path }) => path[1] || undefined);
  const changes = useChanges('domains');
  // Read for each address, so that a domain that was just made is never said to be missing.
  const read = useAsync(async () => {
    const all = [...(await storage.list('domains')).values()];
    return { id, changes, domains: all.sort((a, b) => a.source.id.localeCompare(b.source.id)) };
  }, [id, changes]).value;
  const isCurrent = read?.id === id && read?.changes === changes;
  const first = isCurrent && id === undefined ? read?.domains[0]?.id : undefined;
  useEffect(() => void (first && go(['domains', first], { replace: true })), [first]);

  const stored = read?.domains.find((domain) => domain.id === id);
  if (!read || (!stored && (!isCurrent || first))) return <Loading />;
  if (!stored && id !== undefined) return <NotFound text={m.noSuchDomain} screen="domains" />;
  const starters = (
    <>
      <ActionButton className={stored ? undefined : 'primary'} action={() => copyDomain('library')}>
        {m.fromTemplate}
      </ActionButton>
      <ActionButton action={() => copyDomain('shop')}>{m.copyShop}</ActionButton>
      <FilePicker label={m.fromFile} onPick={(files) => reporting(() => bringIn(files))} />
    </>
  );
  if (!stored) {
    return (
      <section className="card narrow stack">
        <h2>{m.title}</h2>
        <p>{m.intro}</p>
        <div className="row">{starters}</div>
      </section>
    );
  }
  return (
    <div className="screen fitted">
      <div className="workbench domains">
        <section className="card stack side-list scrolls" aria-label={m.title}>
          {read.domains.map((domain) => (
            <button
              key={domain.id}
              className="list-item"
              aria-current={domain === stored}
              onClick={() => go(['domains', domain.id])}
            >
              {domain.source.id}
              <small>{localize(domain.source.title, lang)}</small>
            </button>
          ))}
          <span className="grow" />
          {starters}
        </section>
        <DomainEditor key={stored.id} stored={stored} onChat={chat} onNewScenario={beginScenario} />
      </div>
    </div>
  );
}
