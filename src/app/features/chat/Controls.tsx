import type { ReactNode } from 'react';
import type { Side } from '../../../core/domain/sides.ts';
import type { Author } from '../../../core/run/events.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { BothPlayers } from '../../base/players/PlayerSelect.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/** They are `quiet` where another button leads. */
export function Controls({ shown: { run, flow }, quiet }: { shown: Shown; quiet: boolean }): ReactNode {
  const m = useMessages(chatMessages);
  const stopText = useMessages(shellMessages).stop;
  const session = useSession();
  const settings = useSessionState((state) => state.settings);
  const driving = useSessionState((state) => state.driving);
  const waitsForPerson = !flow.end && settings[flow.next === 'customer' ? 'customer' : 'agent'].kind === 'person';
  const choose = (side: Side, player: Author): void => {
    session.choosePlayer(side, player);
    if (player.kind === 'model' && !session.models?.isReady(side)) session.models?.askFor(side);
  };
  const start = (how: 'play' | 'step'): Promise<void> =>
    reporting(async () => {
      if (flow.end) await session.startAgain();
      await session.play(how);
    });
  const idle = { disabled: waitsForPerson, title: waitsForPerson ? m.yourMove : undefined };
  return (
    <div className="controls">
      <BothPlayers run={run} settings={settings} withoutModel={!session.models} onChange={choose} />
      {/* The same two buttons change their job, so that the keyboard's focus stays on them. */}
      <div className="row">
        {driving ? (
          <button onClick={() => session.stop()}>{stopText}</button>
        ) : (
          <button {...idle} onClick={() => start('step')}>
            {m.stepOnce}
          </button>
        )}
        {driving ? (
          <button className="primary" onClick={() => session.pause()}>
            {driving === 'play' ? m.pause : m.pausing}
          </button>
        ) : (
          <button
            className={quiet || flow.end === 'ERROR' ? undefined : 'primary'}
            {...idle}
            onClick={() => start('play')}
          >
            {!flow.end && <Icon name="play" />}
            {flow.end ? m.playAgain : m.play}
          </button>
        )}
      </div>
    </div>
  );
}
