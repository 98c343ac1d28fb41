import { useRef, useState, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { reporting } from './notices.ts';

type ActionButtonProps = Omit<ComponentProps<'button'>, 'onClick'> & { action(): unknown };

/** A button for work that makes or changes something. It works once for a double click, not again until the work is done, and says what goes wrong. */
export function ActionButton({ action, ...button }: ActionButtonProps): ReactNode {
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const start = async ({ detail: clicks }: MouseEvent): Promise<void> => {
    if (underWay.current || clicks > 1) return;
    setBusy((underWay.current = true));
    await reporting(action);
    setBusy((underWay.current = false));
  };
  // Not `disabled`, which would take the keyboard's focus away.
  return <button type="button" {...button} aria-disabled={busy || undefined} onClick={start} />;
}
