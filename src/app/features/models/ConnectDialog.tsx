import { useEffect, type FormEvent, type ReactNode } from 'react';
import { modelsMessages } from '../../../messages/page/models.ts';
import { isReady, offerJudge, useModels } from '../../base/players/models.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { RoleForm } from './RoleForm.tsx';

/** The short way to a model: the agent's alone. */
export function ConnectDialog({ onConnected }: { onConnected(): void }): ReactNode {
  const m = useMessages(modelsMessages);
  const ready = useModels(() => isReady('agent'));
  useEffect(offerJudge, []);
  const connect = (event: FormEvent): void => {
    event.preventDefault();
    closeDialog();
    onConnected();
  };
  return (
    <Dialog title={m.connectTitle}>
      <form className="stack" noValidate onSubmit={connect}>
        <p className="muted">{m.connectLead}</p>
        <RoleForm role="agent" />
        <div className="row right">
          <button className="primary" disabled={!ready}>
            {m.startChat}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
