import type { ReactNode } from 'react';
import { currentSettings } from '../../../core/run/events.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/** The ways on from a judge that has failed, or has not answered. */
export function JudgeActions({ shown: { view, run } }: { shown: Shown }): ReactNode {
  const m = useMessages(panelMessages);
  const session = useSession();
  const idle = useSessionState(({ driving }) => !driving);
  if (!view.judging || !idle || isEmbedded) return null;
  return (
    <span className="row links">
      <ActionButton className="link" action={() => session.judge()}>
        {view.judging === 'failed' ? m.judgeAgain : m.judgeNow}
      </ActionButton>
      {(view.judging === 'failed' || currentSettings(run).judge) && (
        <ActionButton className="link" action={() => session.leaveJudgeOut()}>
          {m.leaveJudgeOut}
        </ActionButton>
      )}
    </span>
  );
}
