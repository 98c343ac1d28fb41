import { useCallback, useState, type ReactNode } from 'react';
import { shareMessages } from '../../../messages/page/share.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { LinkBox } from '../../base/ui/LinkBox.tsx';
import type { Session } from '../../session/session.ts';
import { linkToRun } from './make-link.ts';

/** The run on the projector, for an audience's phones. It opens at the step on show, so that it gives nothing away. */
export default function QrDialog({ session }: { session: Session }): ReactNode {
  const [{ shown, step }] = useState(session.state);
  const make = useCallback(() => linkToRun(shown!, { step }), [shown, step]);
  return (
    <Dialog title={useMessages(shareMessages).scan}>
      <LinkBox make={make} asQr />
    </Dialog>
  );
}
