import type { LinkAddress } from '../../../formats/link-address.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { scenariosOfLink } from '../../base/background/with-links.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';

/** Saves the scenarios of a link as a set, with their domains. */
export async function keepScenarios(link: LinkAddress): Promise<void> {
  const m = playMessages[currentLang()];
  const { scenarios, domain, others = [] } = await scenariosOfLink(link);
  const domains = typeof domain === 'string' ? others : [domain, ...others];
  const [first] = await addSet(storage, m.sharedSet, scenarios, domains);
  notify({ text: m.keptScenarios(scenarios.length, first!.set) });
}
