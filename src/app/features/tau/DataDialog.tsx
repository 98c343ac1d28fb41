import type { ReactNode } from 'react';
import { importMessages } from '../../../messages/page/import.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { useMessages } from '../../base/ui/language.ts';

import DataRequest from './DataRequest.tsx';

interface DataDialogProps {
  domain: string;
  onReady(): void;
  onClose(): void;
}

export default function DataDialog({ domain, onReady, onClose }: DataDialogProps): ReactNode {
  return (
    <Dialog title={useMessages(importMessages).dataTitle(domain)} onClose={onClose}>
      <DataRequest domain={domain} onReady={onReady} />
    </Dialog>
  );
}
