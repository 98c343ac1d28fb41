import type { ReactNode } from 'react';
import { galleryMessages } from '../../../messages/page/gallery.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';

/** A click starts a download, so the card itself says of what and from where. */
export function RealRunsCard(): ReactNode {
  const m = useMessages(galleryMessages);
  return (
    <button className="choice" onClick={() => openDialog({ kind: 'realRuns', props: {} })}>
      <strong>{m.real}</strong>
      <small>{m.realFetches}</small>
    </button>
  );
}
