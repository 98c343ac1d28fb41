import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { shellMessages } from '../../messages/page/shell.ts';
import { isReady, useModels } from '../base/players/models.ts';
import { addressOf, useRoute } from '../base/routes/route.ts';
import { ActionButton } from '../base/ui/ActionButton.tsx';
import { openDialog } from '../base/ui/dialogs.ts';
import { useLang, useMessages } from '../base/ui/language.ts';
import { reporting } from '../base/ui/notices.ts';
import { switchLanguage } from './play/switch-language.ts';
import { goHome, playground } from './sessions/playground.ts';

const SCREENS = ['play', 'examples', 'learn', 'scenarios', 'domains', 'suites', 'hunt', 'runs'] as const;

function Logo(): ReactNode {
  return (
    <svg className="logo" viewBox="0 0 64 64" aria-hidden="true">
      <rect width="64" height="64" rx="14" />
      <path d="M14 16h36v26H30l-10 9v-9h-6z" />
      <path d="m24 29 6 6 11-12" />
    </svg>
  );
}

export function Header(): ReactNode {
  const m = useMessages(shellMessages);
  const other = useLang() === 'en' ? 'zh' : 'en';
  const screen = useRoute(({ path }) => (path[0] === 'compare' ? 'runs' : path[0]));
  const canShare = useStore(playground.store, ({ shown }) => shown !== undefined);
  const isConnected = useModels(() => isReady('agent'));
  return (
    <header className="top">
      <button className="skip" onClick={() => document.querySelector('main')!.focus()}>
        {m.skip}
      </button>
      <h1>
        <ActionButton className="finding" title={m.home} action={goHome}>
          <Logo />
          Rehearsal
        </ActionButton>
      </h1>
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
        <button data-opens="models" onClick={() => openDialog({ kind: 'models', props: {} })}>
          {isConnected ? m.models : m.connect}
        </button>
        {screen === 'play' && (
          <button
            data-opens="share"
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
