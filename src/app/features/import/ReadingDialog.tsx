import type { ReactNode } from 'react';
import { importMessages } from '../../../messages/page/import.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { useMessages } from '../../base/ui/language.ts';

export default function ReadingDialog({ onStop }: { onStop(): void }): ReactNode {
  const { reading } = useMessages(importMessages);
  const { stop } = useMessages(shellMessages);
  return (
    <Dialog title={reading} onClose={onStop}>
      <progress aria-label={reading} />
      <div className="row right">
        <button onClick={onStop}>{stop}</button>
      </div>
    </Dialog>
  );
}
