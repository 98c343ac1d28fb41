import type { ReactNode } from 'react';
import { pinDomain, type BuiltInDomain } from '../../../domains/names.ts';
import { isTau2Domain, isTauDomain, TAU_FILES } from '../../../domains/tau/data.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { draftingMessages } from '../../../messages/page/drafting.ts';
import { tauDataMessages } from '../../../messages/page/tau-data.ts';
import { engine } from '../../base/engine/engine.ts';
import { missingFiles } from '../../base/storage/tau-files.ts';
import { formatRoute } from '../../base/routes/address.ts';
import { useChanges } from '../../base/storage/page-storage.ts';
import { DOMAINS_WITH_SETS } from '../../base/storage/sets.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { copyDomain } from '../../features/domains/create.ts';
import { RemoveDataButton } from '../../features/tau/RemoveDataButton.tsx';
import { freeChat } from '../../session/free-chat.ts';
import { startInPlayground } from '../sessions/playground.ts';
import { AboutNone, AboutTau } from './about.tsx';
import { loadTasks } from './load-tasks.ts';
import { Overview } from './Overview.tsx';

/** A built-in domain, read from the engine. Nothing is stored until it is copied. */
export function BuiltIn({ name }: { name: BuiltInDomain }): ReactNode {
  const m = useMessages(domainsMessages);
  const { askForMore } = useMessages(draftingMessages);
  const tauData = useMessages(tauDataMessages);
  const source = pinDomain(name);
  const files = useChanges('files');
  const { value, problem } = useAsync(
    async () => ({
      info:
        isTauDomain(name) && (await missingFiles(TAU_FILES[name])).length > 0
          ? undefined
          : await engine.describe(source),
    }),
    [name, files],
  );
  const copyable = DOMAINS_WITH_SETS.find((each) => each === name);
  const isPlayable = name !== 'none' && value?.info;
  return (
    <div className="stack built-in">
      <ScreenHead title={m.builtInTitles[name]} lead={m.builtInLeads[name]}>
        {copyable && <ActionButton action={() => copyDomain(copyable)}>{m.copyToEdit}</ActionButton>}
        {copyable && (
          <a className="button" href={formatRoute(['scenarios'], { set: name })}>
            {m.seeScenarios}
          </a>
        )}
        {copyable && (
          <a className="button" href={formatRoute(['domains', name, 'more'])}>
            {askForMore}
          </a>
        )}
        {isTauDomain(name) && isPlayable && <RemoveDataButton domain={name} />}
        {!copyable && (
          <button
            className={name === 'none' ? 'primary' : undefined}
            onClick={() => openDialog({ kind: 'import', props: {} })}
          >
            <Icon name="upload" />
            {m.importLogs}
          </button>
        )}
        {isTau2Domain(name) && <ActionButton action={() => loadTasks(name)}>{tauData.loadTasks}</ActionButton>}
        {isPlayable && (
          <ActionButton
            className="primary"
            action={() => startInPlayground({ scenario: freeChat(name), domain: source })}
          >
            <Icon name="play" />
            {m.chat}
          </ActionButton>
        )}
      </ScreenHead>
      <ProblemNote problem={problem} />
      {name === 'none' ? (
        <AboutNone />
      ) : value?.info ? (
        <Overview domain={{ engine, source, info: value.info }} />
      ) : value ? (
        <AboutTau name={name} />
      ) : (
        !problem && <Loading />
      )}
    </div>
  );
}
