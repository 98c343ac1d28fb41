import type { ReactNode } from 'react';
import { chatMessages } from '../../../messages/page/chat.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { PlayerSelect } from '../../base/players/PlayerSelect.tsx';
import { addressOf, go } from '../../base/routes/route.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSessionState } from '../../session/context.ts';
import { VerdictBar } from '../checks/VerdictBar.tsx';
import { followOpenRun } from './draft.ts';

/** The open run's verdict, which follows the text as it is typed. */
export function OpenRun(): ReactNode {
  const m = useMessages(workbenchMessages);
  const chat = useMessages(chatMessages);
  const { shown, settings, driving, problem } = useSessionState();
  const play = async (): Promise<void> => {
    if (shown!.flow.end) await playAgain();
    followOpenRun();
    if (settings.agent.kind === 'person' || settings.customer.kind === 'person') go(['play']);
    await drive('play');
  };
  return (
    <Panel
      title={m.openRun}
      aside={m.rescored}
      actions={<a href={addressOf('play')}>{m.showRun}</a>}
      className="open-run"
    >
      <ProblemNote problem={problem} />
      {shown && (
        <>
          <VerdictBar shown={{ ...shown, view: shown.final }} />
          <div className="row">
            <PlayerSelect
              side="agent"
              run={shown.run}
              value={settings.agent}
              onChange={(player) => choosePlayer('agent', player)}
            />
            <button disabled={!!driving} onClick={play}>
              {shown.flow.end ? chat.playAgain : chat.play}
            </button>
          </div>
        </>
      )}
    </Panel>
  );
}
