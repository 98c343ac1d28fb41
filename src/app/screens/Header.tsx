import type { ReactNode } from 'react';
import { shellMessages } from '../../messages/page/shell.ts';
import { usePlay } from './play/store.ts';
import { switchLanguage } from './play/switch-language.ts';
import { useLang, useMessages } from '../base/ui/language.ts';
import { openImport, openModels, openShare } from './dialogs.tsx';
import { addressOf, useRoute } from '../base/routes/route.ts';

const SCREENS = ['play', 'scenarios', 'domains', 'suites', 'runs', 'learn'] as const;

export function Header(): ReactNode {
  const m = useMessages(shellMessages);
  const other = useLang() === 'en' ? 'zh' : 'en';
  const screen = useRoute(({ path }) => (path[0] === 'compare' ? 'runs' : path[0]));
  const canShare = usePlay(({ shown }) => Boolean(shown?.final.hash));
  return (
    <header className="top">
      <h1>Rehearsal</h1>
      <nav aria-label={m.screensLabel}>
        {SCREENS.map((name) => (
          <a key={name} href={addressOf(name)} aria-current={name === screen ? 'page' : undefined}>
            {m.screens[name]}
          </a>
        ))}
      </nav>
      <div className="row">
        <button className="quiet" lang={other} onClick={() => switchLanguage(other)}>
          {shellMessages[other].languageName}
        </button>
        <button onClick={openImport}>{m.import}</button>
        <button onClick={openModels}>{m.models}</button>
        {screen === 'play' && (
          <button className="primary" disabled={!canShare} onClick={openShare}>
            {m.share}
          </button>
        )}
      </div>
    </header>
  );
}
