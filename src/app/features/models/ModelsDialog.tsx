import { useEffect, useState, type ReactNode } from 'react';
import type { Role } from '../../../core/run/players.ts';
import { modelsMessages } from '../../../messages/page/models.ts';
import { terms } from '../../../messages/terms.ts';
import { ROLES } from '../../../players/cast.ts';
import { DEFAULT_IDLE_MS } from '../../../players/model/transport.ts';
import { changeModels, isReady, offerJudge, useModels } from '../../base/players/models.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Choices, NumberField } from '../../base/ui/Field.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { RoleForm } from './RoleForm.tsx';

interface ModelsDialogProps {
  /** The one whose tab opens. */
  role?: Role;
  /** Makes the model the agent, where that is on offer. */
  onUse?(): void;
}

export function ModelsDialog({ role: asked = 'agent', onUse }: ModelsDialogProps): ReactNode {
  const m = useMessages(modelsMessages);
  const t = useMessages(terms);
  const [role, setRole] = useState(asked);
  const { idleSeconds } = useModels();
  useEffect(() => {
    if (role !== 'customer') offerJudge();
  }, [role]);
  const offersPlay = isReady('agent') && onUse;
  const useIt = (): void => {
    onUse!();
    closeDialog();
  };
  return (
    <Dialog title={m.title}>
      <Choices
        label={m.role}
        options={ROLES.map((name) => [name, t[name]])}
        isChosen={(name) => name === role}
        onChoose={setRole}
      />
      <RoleForm key={role} role={role} />
      <NumberField
        label={m.idle}
        min={1}
        max={3600}
        value={idleSeconds}
        placeholder={DEFAULT_IDLE_MS / 1000}
        onChange={(seconds) => changeModels({ idleSeconds: seconds })}
      />
      <div className="row right">
        <button className={offersPlay ? undefined : 'primary'} onClick={closeDialog}>
          {m.done}
        </button>
        {offersPlay && (
          <button className="primary" onClick={useIt}>
            {m.useAsAgent}
          </button>
        )}
      </div>
    </Dialog>
  );
}
