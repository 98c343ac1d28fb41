import { useEffect, useId, useRef, type ReactNode } from 'react';
import { shellMessages } from '../../../messages/page/shell.ts';
import { closeDialog } from './dialogs.ts';
import { Icon } from './Icon.tsx';
import { useMessages } from './language.ts';

interface FrameProps {
  title: string;
  wide?: boolean;
  onClose?: () => void;
  children: ReactNode;
}

/** A field marked `data-first` has the focus when it opens. */
export function Dialog({ title, wide, onClose, children }: FrameProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const dialog = element.current!;
    const leave = (): void => dialog.close();
    dialog.showModal();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    addEventListener('popstate', leave);
    return () => {
      removeEventListener('popstate', leave);
      opener?.focus();
    };
  }, []);
  const close = (): void => {
    closeDialog();
    onClose?.();
  };
  return (
    <dialog ref={element} className={wide ? 'wide' : undefined} aria-labelledby={titleId} onClose={close}>
      <div className="row spread">
        <h2 id={titleId}>{title}</h2>
        <button className="quiet" aria-label={useMessages(shellMessages).close} onClick={close}>
          <Icon name="broken" alone />
        </button>
      </div>
      {children}
    </dialog>
  );
}
