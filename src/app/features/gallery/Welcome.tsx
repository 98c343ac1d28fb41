import type { ReactNode } from 'react';
import { galleryMessages } from '../../../messages/page/gallery.ts';
import { addressOf } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { ExampleCards } from './ExampleCards.tsx';
import { EXAMPLES } from './examples.ts';
import { RealRunsCard } from './RealRunsCard.tsx';
import './welcome.css';

const EXAMPLES_AT_FIRST = 4;

/** What the page is, and the ways in. It stands where the first scenario's chat is still empty. */
export function Welcome(): ReactNode {
  const m = useMessages(galleryMessages);
  const session = useSession();
  const paidRole = useSessionState(({ settings }) =>
    (['agent', 'customer'] as const).find((side) => settings[side].kind === 'model'),
  );
  return (
    <div className="welcome">
      <h2>
        {m.headline[0]}
        <br />
        {m.headline[1]}
      </h2>
      <p>{m.pitch}</p>
      <div className="row">
        <ActionButton className="primary" action={() => session.play()}>
          <Icon name="play" />
          {paidRole ? m.playWith(session.models!.nameFor(paidRole)) : m.play}
        </ActionButton>
        <button onClick={() => openDialog({ kind: 'connect', props: {} })}>
          <Icon name="key" />
          {m.tryModel}
        </button>
        <button onClick={() => openDialog({ kind: 'import', props: {} })}>
          <Icon name="upload" />
          {m.dropLog}
        </button>
      </div>
      <small>{m.keyStays}</small>
      <h3>{m.watch}</h3>
      <ExampleCards examples={EXAMPLES.slice(0, EXAMPLES_AT_FIRST)} />
      <RealRunsCard />
      <div className="row links">
        <a href={addressOf('examples')}>{m.all(EXAMPLES.length)}</a>
        <a href={addressOf('learn')}>{m.lessons}</a>
      </div>
    </div>
  );
}
