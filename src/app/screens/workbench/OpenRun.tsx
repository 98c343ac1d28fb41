import type { ReactNode } from 'react';
import { chatMessages } from '../../../messages/page/chat.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { PlayerSelect } from '../../base/players/PlayerSelect.tsx';
import { go } from '../../base/routes/route.ts';
import type { Stage } from '../../base/storage/sources.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { VerdictBar } from '../../features/checks/VerdictBar.tsx';
import { useSession, useSessionState } from '../../session/context.ts';
import { playground } from '../sessions/playground.ts';

/** The verdict of the workbench's run, which follows the text as it is typed. `stage` is the text's, while it is valid. */
export function OpenRun({ stage }: { stage: Stage | undefined }): ReactNode {
  const m = useMessages(workbenchMessages);
  const chat = useMessages(chatMessages);
  const session = useSession();
  const { shown, settings, driving, problem } = useSessionState((state) => state);
  const show = async (): Promise<void> => {
    session.stop();
    const id = await session.handOver();
    await playground.openStored(id);
    go(['play', id]);
  };
  const play = async (): Promise<void> => {
    const isToBegin = shown!.flow.end || shown!.run.events.length === 0;
    if (isToBegin) await session.open({ run: session.freshRun(stage!), origin: 'trial', sources: stage!.sources });
    const { agent, customer } = session.state.settings;
    // A person needs the conversation, which is in the playground.
    const needsChat = agent.kind === 'person' || customer.kind === 'person';
    if (needsChat) await show();
    void reporting(() => (needsChat ? playground : session).play());
  };
  return (
    <Panel
      title={m.openRun}
      aside={m.rescored}
      actions={
        shown && (
          <ActionButton className="link" action={show}>
            {m.showRun}
          </ActionButton>
        )
      }
      className="open-run"
    >
      <ProblemNote problem={problem} />
      {!shown && !problem && <p className="muted">{m.noRun}</p>}
      {shown && (
        <>
          <VerdictBar shown={{ ...shown, view: shown.final }} />
          <div className="row">
            <PlayerSelect
              side="agent"
              run={shown.run}
              value={settings.agent}
              onChange={(player) => session.choosePlayer('agent', player)}
            />
            <ActionButton disabled={!!driving || !stage} action={play}>
              <Icon name="play" />
              {shown.flow.end ? chat.playAgain : chat.play}
            </ActionButton>
          </div>
        </>
      )}
    </Panel>
  );
}
