import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { shellMessages } from '../../messages/page/shell.ts';
import { addressOf, useRoute } from '../base/routes/route.ts';
import { openDialog } from '../base/ui/dialogs.ts';
import { useLang, useMessages } from '../base/ui/language.ts';
import { reporting } from '../base/ui/notices.ts';
import { switchLanguage } from './play/switch-language.ts';
import { playground } from './sessions/playground.ts';

const SCREENS = ['play', 'scenarios', 'domains', 'suites', 'runs', 'learn'] as const;

export function Header(): ReactNode {
  const m = useMessages(shellMessages);
  const other = useLang() === 'en' ? 'zh' : 'en';
  const screen = useRoute(({ path }) => (path[0] === 'compare' ? 'runs' : path[0]));
  const canShare = useStore(playground.store, ({ shown }) => shown !== undefined);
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
        <button className="quiet" lang={other} onClick={() => reporting(() => switchLanguage(other))}>
          {shellMessages[other].languageName}
        </button>
        <button onClick={() => openDialog({ kind: 'import', props: {} })}>{m.import}</button>
        <button onClick={() => openDialog({ kind: 'models', props: {} })}>{m.models}</button>
        {screen === 'play' && (
          <button
            className="primary"
            disabled={!canShare}
            onClick={() => openDialog({ kind: 'share', props: { session: playground } })}
          >
            {m.share}
          </button>
        )}
      </div>
    </header>
  );
}
