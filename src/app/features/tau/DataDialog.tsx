import type { ReactNode } from 'react';
import { tauDataMessages } from '../../../messages/page/tau-data.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { useMessages } from '../../base/ui/language.ts';
import DataRequest, { type DataRequestProps } from './DataRequest.tsx';

export default function DataDialog({ onClose, ...request }: DataRequestProps & { onClose?(): void }): ReactNode {
  const m = useMessages(tauDataMessages);
  return (
    <Dialog title={(request.withTasks ? m.tasksTitle : m.title)(request.domain)} onClose={onClose}>
      <DataRequest {...request} />
    </Dialog>
  );
}
