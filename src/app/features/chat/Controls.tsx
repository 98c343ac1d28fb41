import type { ReactNode } from 'react';
import type { Author } from '../../../core/run/events.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { isReady } from '../../base/players/models.ts';
import { drive, pause, stop } from '../../screens/play/drive.ts';
import { playAgain } from '../../screens/play/open.ts';
import { BothPlayers } from '../../base/players/PlayerSelect.tsx';
import { choosePlayer, type Side } from '../../screens/play/settings.ts';
import { usePlay, type Shown } from '../../screens/play/store.ts';
import { openModels } from '../../screens/dialogs.tsx';
import { useMessages } from '../../base/ui/language.ts';

export function Controls({ shown: { run, flow } }: { shown: Shown }): ReactNode {
  const m = useMessages(chatMessages);
  const stopText = useMessages(shellMessages).stop;
  const settings = usePlay((state) => state.settings);
  const driving = usePlay((state) => state.driving);
  const waitsForPerson = !flow.end && settings[flow.next === 'customer' ? 'customer' : 'agent'].kind === 'person';
  const choose = (side: Side, player: Author): void => {
    choosePlayer(side, player);
    if (player.kind === 'model' && !isReady(side)) openModels();
  };
  const start = (how: 'play' | 'step'): Promise<void> => (flow.end ? playAgain(how) : drive(how));
  const idle = { disabled: waitsForPerson, title: waitsForPerson ? m.yourMove : undefined };
  return (
    <div className="controls">
      <BothPlayers run={run} settings={settings} onChange={choose} />
      {/* The same two buttons change their job, so that the keyboard's focus stays on them. */}
      <div className="row">
        {driving ? (
          <button onClick={stop}>{stopText}</button>
        ) : (
          <button {...idle} onClick={() => start('step')}>
            {m.stepOnce}
          </button>
        )}
        {driving ? (
          <button className="primary" onClick={pause}>
            {driving === 'play' ? m.pause : m.pausing}
          </button>
        ) : (
          <button className="primary" {...idle} onClick={() => start('play')}>
            {flow.end ? m.playAgain : m.play}
          </button>
        )}
      </div>
    </div>
  );
}
