import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { currentSettings } from '../../../core/run/events.ts';
import { isLog } from '../../../core/run/logs.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { CAREFUL, CARELESS } from '../../base/players/choices.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { isTyping } from '../../base/ui/is-typing.ts';
import { useMessages } from '../../base/ui/language.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { exampleOfRun } from '../../features/gallery/examples.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import type { Shown } from '../../session/state.ts';
import { playground, usePresenting } from '../sessions/playground.ts';

const LogActions = onFirstUse(() => import('./LogActions.tsx'));

const edit = async (): Promise<void> => (await import('../workbench/hand-over.ts')).editScenarioOf(playground);

function present(): void {
  usePresenting.setState(true);
  playground.rewind(0);
}

const showQr = (): void => openDialog({ kind: 'qr', props: { session: playground } });

async function tryCareful(): Promise<void> {
  await playground.startAgain();
  playground.choosePlayer('agent', CAREFUL);
  await playground.play();
}

/** What can be done with the open run. F2 presents it, and there shows its QR code. */
export function RunActions({ shown }: { shown: Shown }): ReactNode {
  const { run, final } = shown;
  const m = useMessages(playMessages);
  const presenting = usePresenting();
  const begun = run.events.length > 0;
  const actOnKey = useEffectEvent((event: KeyboardEvent) => {
    const isInEditor = isTyping(event) && !(event.target as Element).closest('.chat');
    if (event.key === 'F2' && begun && !isEmbedded && !isInEditor) (presenting ? showQr : present)();
  });
  useEffect(() => {
    addEventListener('keydown', actOnKey);
    return () => removeEventListener('keydown', actOnKey);
  }, []);
  if (isEmbedded) {
    return (
      <a href={location.href.replace('&embed=1', '')} target="_blank" rel="noreferrer">
        {m.openInFull}
      </a>
    );
  }
  if (presenting) {
    return (
      <div className="row">
        <button aria-keyshortcuts="F2" title="F2" onClick={showQr}>
          {m.qr}
        </button>
        <button onClick={() => usePresenting.setState(false)}>{m.leave}</button>
      </div>
    );
  }
  const wasMeantToFail = currentSettings(run).agent.name === CARELESS.name || exampleOfRun(run.id);
  return (
    <div className="row">
      {wasMeantToFail && final.end && final.verdict === 'fail' && (
        <ActionButton action={tryCareful}>{m.tryCareful}</ActionButton>
      )}
      {isLog(run) && <LogActions shown={shown} />}
      {run.scenario.id !== FREE_CHAT && <ActionButton action={edit}>{m.edit}</ActionButton>}
      {begun && (
        <>
          <button onClick={() => openDialog({ kind: 'record', props: { session: playground } })}>{m.record}</button>
          <button aria-keyshortcuts="F2" title="F2" onClick={present}>
            {m.present}
          </button>
        </>
      )}
    </div>
  );
}
