import type { ReactNode } from 'react';
import type { TauDomainName } from '../../../domains/tau/data.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { tauDataMessages } from '../../../messages/page/tau-data.ts';
import { removeTauData } from '../../base/storage/tau-files.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';

export function RemoveDataButton({ domain }: { domain: TauDomainName }): ReactNode {
  const m = useMessages(tauDataMessages);
  const { undo } = useMessages(shellMessages);
  const remove = async (): Promise<void> =>
    notify({ text: m.removed(domain), action: { label: undo, run: await removeTauData(domain) } });
  return (
    <ActionButton className="quiet" action={remove}>
      {m.remove}
    </ActionButton>
  );
}
