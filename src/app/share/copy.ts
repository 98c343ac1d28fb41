import { DEFAULT_DOMAIN } from '../../core/scenario/scenario.ts';
import { domainId } from '../../domains/names.ts';
import type { LinkFocus } from '../../formats/link-address.ts';
import { runLink, scenarioLink } from '../../formats/link.ts';
import { shareMessages } from '../../messages/page/share.ts';
import { usePlay, type Shown } from '../play/store.ts';
import { openShare } from '../shell/dialogs.tsx';
import { notify } from '../shell/notices.ts';
import { pageAddress } from '../shell/route.ts';
import { currentLang } from '../ui/language.ts';

/** A run that has not begun is shared as its scenario. */
export function linkOf(shown: Shown, asScenario: boolean, focus: LinkFocus): string {
  const { scenario, domain } = shown.run;
  if (!asScenario) return runLink(pageAddress, shown, shown.final.hash, focus);
  const named =
    domainId(domain) === (scenario.domain ?? DEFAULT_DOMAIN) ? scenario : { ...scenario, domain: domainId(domain) };
  return scenarioLink(pageAddress, [named], domain);
}

/** It gives false where there is no clipboard to write to, as on a plain-http address. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export async function copyOpenLink(): Promise<void> {
  const { shown, step } = usePlay.getState();
  if (!shown?.final.hash) return;
  if (await copyText(linkOf(shown, shown.run.events.length === 0, { step })))
    notify({ text: shareMessages[currentLang()].linkCopied });
  else openShare();
}
