import type { ReactNode } from 'react';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { ActionButton } from '../ui/ActionButton.tsx';
import { useMessages } from '../ui/language.ts';
import { notify } from '../ui/notices.ts';

/** Says that an editor holds a draft. `discard` drops the edits, and gives a function that brings them back. */
export function DraftNote({ discard }: { discard?(): () => void }): ReactNode {
  const m = useMessages(workbenchMessages);
  const shell = useMessages(shellMessages);
  return (
    <small>
      {m.unsaved}
      {discard && ' · '}
      {discard && (
        <ActionButton
          className="link"
          action={() => notify({ text: m.discarded, action: { label: shell.undo, run: discard() } })}
        >
          {m.discard}
        </ActionButton>
      )}
    </small>
  );
}
