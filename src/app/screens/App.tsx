import { useEffect, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { shellMessages } from '../../messages/page/shell.ts';
import { isEmbedded, useRoute } from '../base/routes/route.ts';
import { storage } from '../base/storage/page-storage.ts';
import { removeOldUnlistedRuns } from '../base/storage/runs.ts';
import { ActionButton } from '../base/ui/ActionButton.tsx';
import { Boundary } from '../base/ui/Boundary.tsx';
import { Icon } from '../base/ui/Icon.tsx';
import { Loading } from '../base/ui/Loading.tsx';
import { NotFound } from '../base/ui/NotFound.tsx';
import { Sentence } from '../base/ui/Sentence.tsx';
import { useLang, useMessages } from '../base/ui/language.ts';
import { dismiss, useNotices } from '../base/ui/notices.ts';
import { onFirstUse } from '../base/ui/on-first-use.tsx';
import { Header } from './Header.tsx';
import { OpenDialog } from './dialogs.tsx';
import { prepareOffline, useOffline } from './offline.ts';
import { PlayScreen } from './play/PlayScreen.tsx';
import { usePresenting } from './sessions/playground.ts';
import { useGlobalInput } from './use-global-input.ts';

/** Caching every file and tidying storage wait until the first screen is drawn. */
const UPKEEP_DELAY_MS = 1500;

const SCREENS = new Map<string | undefined, ComponentType>([
  ['play', PlayScreen],
  ['examples', onFirstUse(() => import('./examples/ExamplesScreen.tsx'), Loading)],
  ['scenarios', onFirstUse(() => import('./workbench/WorkbenchScreen.tsx'), Loading)],
  ['domains', onFirstUse(() => import('./domains/DomainsScreen.tsx'), Loading)],
  ['suites', onFirstUse(() => import('./suites/SuitesScreen.tsx'), Loading)],
  ['hunt', onFirstUse(() => import('../features/hunt/HuntScreen.tsx'), Loading)],
  ['runs', onFirstUse(() => import('./runs/RunsScreen.tsx'), Loading)],
  ['compare', onFirstUse(() => import('./runs/CompareScreen.tsx'), Loading)],
  ['learn', onFirstUse(() => import('./learn/LearnScreen.tsx'), Loading)],
]);

function Notices(): ReactNode {
  const m = useMessages(shellMessages);
  return (
    <div className="notices" role="status">
      {useNotices(({ notices }) => notices).map((notice, index) => (
        <div key={index} className={`note ${notice.failed ? 'broken' : ''}`}>
          <span>
            <Sentence text={notice.text} />
          </span>
          {notice.action && (
            <ActionButton action={async () => (await notice.action!.run(), dismiss(notice))}>
              {notice.action.label}
            </ActionButton>
          )}
          <button className="quiet" aria-label={m.close} onClick={() => dismiss(notice)}>
            <Icon name="broken" alone />
          </button>
        </div>
      ))}
    </div>
  );
}

export function App(): ReactNode {
  const m = useMessages(shellMessages);
  const lang = useLang();
  const name = useRoute(({ path }) => path[0]);
  const presenting = usePresenting();
  const trouble = useStore(storage.status, (status) => status.trouble);
  const offline = useOffline(({ state }) => state);
  const hovering = useGlobalInput();
  const Screen = isEmbedded ? PlayScreen : SCREENS.get(name);

  useEffect(() => {
    document.documentElement.lang = lang === 'zh' ? 'zh-CN' : lang;
    document.documentElement.classList.toggle('presenting', presenting);
  }, [lang, presenting]);
  useEffect(() => {
    if (isEmbedded) return;
    setTimeout(prepareOffline, UPKEEP_DELAY_MS);
    setTimeout(() => removeOldUnlistedRuns(storage), UPKEEP_DELAY_MS);
  }, []);

  const bare = isEmbedded || presenting;
  return (
    <>
      {!bare && <Header />}
      <main tabIndex={-1}>
        {bare && <h1 className="unseen">Rehearsal</h1>}
        {trouble && !isEmbedded && (
          <p className="note pending" role="alert">
            {m.storageTrouble[trouble]}
          </p>
        )}
        <Boundary key={name}>{Screen ? <Screen /> : <NotFound text={m.noSuchScreen} screen="play" />}</Boundary>
        <OpenDialog />
        <Notices />
        {hovering && <div className="drop-zone">{m.dropHere}</div>}
      </main>
      {!bare && offline && (offline !== 'ready' || name === 'learn') && <footer>{m.offline[offline]}</footer>}
    </>
  );
}
