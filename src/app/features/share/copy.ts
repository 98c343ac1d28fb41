import { reachOf } from '../../../formats/hosted-copy.ts';
import { shareMessages } from '../../../messages/page/share.ts';
import { linkedPage, movedTo } from '../../base/ui/hosted-copy.ts';
import { copyText } from '../../base/ui/clipboard.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { Session } from '../../session/session.ts';
import { linkToRun, linkToStage } from './make-link.ts';

/** Copies a link to a session's run. One that has not begun is shared as its scenario. */
export async function copyLinkOf(session: Session): Promise<void> {
  const { shown, step } = session.state;
  if (!shown) return;
  const link = await (shown.run.events.length > 0 ? linkToRun(shown, { step }) : linkToStage(shown.run));
  const page = await linkedPage();
  const reach = reachOf(page);
  const { linkCopied, hosted } = shareMessages[currentLang()];
  if (await copyText(movedTo(page, link)))
    notify({ text: reach === 'anywhere' ? linkCopied : `${linkCopied} ${hosted.only[reach]}` });
  else openDialog({ kind: 'share', props: { session } });
}
