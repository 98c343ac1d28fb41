import type { ReactNode } from 'react';
import { currentSettings } from '../../../core/run/events.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/** The ways on from a judge that has failed, has not answered, or was never asked about a run that did not fail. */
export function JudgeActions({ shown: { view, run } }: { shown: Shown }): ReactNode {
  const m = useMessages(panelMessages);
  const session = useSession();
  const idle = useSessionState(({ driving }) => !driving);
  const isUnasked =
    view.end && ['pass', 'unscored'].includes(view.verdict) && view.unchecked.some(({ needs }) => needs === 'judge');
  if (!(view.judging || isUnasked) || !idle || isEmbedded || !session.models) return null;
  return (
    <>
      <ActionButton className="link" action={() => session.judge()}>
        {view.judging === 'failed' ? m.judgeAgain : view.judging ? m.judgeNow : m.haveJudged}
      </ActionButton>
      {(view.judging === 'failed' || (view.judging && currentSettings(run).judge)) && (
        <ActionButton className="link" action={() => session.leaveJudgeOut()}>
          {m.leaveJudgeOut}
        </ActionButton>
      )}
    </>
  );
}
