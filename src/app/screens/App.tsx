import { useEffect, type ComponentType, type ReactNode } from 'react';
import { shellMessages } from '../../messages/page/shell.ts';
import { PlayScreen } from './play/PlayScreen.tsx';
import { usePlay } from './play/store.ts';
import { useStorage } from '../base/storage/database.ts';
import { useDialog } from '../base/ui/Dialog.tsx';
import { useLang, useMessages } from '../base/ui/language.ts';
import { Loading } from '../base/ui/Loading.tsx';
import { Sentence } from '../base/ui/Sentence.tsx';
import { Boundary } from '../base/ui/Boundary.tsx';
import { Header } from './Header.tsx';
import { dismiss, reporting, useNotices } from '../base/ui/notices.ts';
import { prepareOffline, useOffline } from './offline.ts';
import { onFirstUse } from '../base/ui/on-first-use.tsx';
import { isEmbedded, useRoute } from '../base/routes/route.ts';
import { useGlobalInput } from './use-global-input.ts';

/** Caching every file waits until the first screen has had the network to itself. */
const OFFLINE_DELAY_MS = 1500;

const SCREENS = new Map<string | undefined, ComponentType>([
  ['scenarios', onFirstUse(() => import('./workbench/WorkbenchScreen.tsx'), Loading)],
  ['domains', onFirstUse(() => import('./domains/DomainsScreen.tsx'), Loading)],
  ['suites', onFirstUse(() => import('./suites/SuitesScreen.tsx'), Loading)],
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
            <button onClick={() => reporting(notice.action!.run).then(() => dismiss(notice))}>
              {notice.action.label}
            </button>
          )}
          <button className="quiet" aria-label={m.close} onClick={() => dismiss(notice)}>
            ✕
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
  const presenting = usePlay((state) => state.presenting) && name === 'play';
  const notSaving = useStorage(({ failing }) => failing) && !isEmbedded;
  const offline = useOffline(({ state }) => state);
  const dialog = useDialog(({ content }) => content);
  const hovering = useGlobalInput();
  const Screen = (isEmbedded ? undefined : SCREENS.get(name)) ?? PlayScreen;

  useEffect(() => {
    document.documentElement.lang = lang === 'zh' ? 'zh-CN' : lang;
    document.documentElement.classList.toggle('presenting', presenting);
  }, [lang, presenting]);
  useEffect(() => {
    if (!isEmbedded) setTimeout(prepareOffline, OFFLINE_DELAY_MS);
  }, []);

  const bare = isEmbedded || presenting;
  return (
    <>
      {!bare && <Header />}
      <main>
        {bare && <h1 className="unseen">Rehearsal</h1>}
        {notSaving && (
          <p className="note pending" role="alert">
            {m.notSaving}
          </p>
        )}
        <Boundary key={name}>
          <Screen />
        </Boundary>
        <Boundary key={dialog ? 'dialog' : 'none'}>{dialog}</Boundary>
        <Notices />
        {hovering && <div className="drop-zone">{m.dropHere}</div>}
      </main>
      {!bare && offline && (offline !== 'ready' || name === 'learn') && <footer>{m.offline[offline]}</footer>}
    </>
  );
}
