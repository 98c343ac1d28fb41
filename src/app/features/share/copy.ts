import { shareMessages } from '../../../messages/page/share.ts';
import { usePlay } from '../../screens/play/store.ts';
import { openShare } from '../../screens/dialogs.tsx';
import { notify } from '../../base/ui/notices.ts';
import { currentLang } from '../../base/ui/language.ts';
import { linkOf } from './make-link.ts';

/** It gives false where there is no clipboard to write to, as on a plain-http address. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A run that has not begun is shared as its scenario. */
export async function copyOpenLink(): Promise<void> {
  const { shown, step } = usePlay.getState();
  if (!shown?.final.hash) return;
  if (await copyText(await linkOf(shown, shown.run.events.length === 0, { step })))
    notify({ text: shareMessages[currentLang()].linkCopied });
  else openShare();
}
