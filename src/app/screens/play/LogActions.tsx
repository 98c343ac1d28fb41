import type { ReactNode } from 'react';
import { isBlank, NO_DOMAIN } from '../../../core/run/logs.ts';
import { pinDomain } from '../../../domains/names.ts';
import { logMessages } from '../../../messages/page/logs.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/** The ways to put a log under other checks. Its conversation stays as it is. */
export default function LogActions({ shown: { run, outcomes } }: { shown: Shown }): ReactNode {
  const m = useMessages(logMessages);
  const session = useSession();
  const edited = useSessionState((state) => state.edited);
  const isForeign = outcomes.some(({ calls }) => calls.some(({ foreign }) => foreign));
  const takeAsLogged = (): Promise<void> =>
    session.scoreUnder({ scenario: { ...run.scenario, domain: NO_DOMAIN }, domain: pinDomain(NO_DOMAIN) });
  return (
    <>
      {edited && (
        <ActionButton className="primary" action={() => session.scoreByNewest()}>
          {m.scoreByNewest}
        </ActionButton>
      )}
      {isBlank(run.scenario) && (
        <button className="primary" onClick={() => openDialog({ kind: 'logChecks', props: { session } })}>
          {m.addChecks}
        </button>
      )}
      {isForeign && <ActionButton action={takeAsLogged}>{m.ownResults}</ActionButton>}
      <button onClick={() => openDialog({ kind: 'scenario', props: { session, forLog: true } })}>
        {m.scoreAgainst}
      </button>
    </>
  );
}
