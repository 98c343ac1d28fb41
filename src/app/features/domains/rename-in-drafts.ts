import { parse } from 'jsonc-parser';
import { attempt, type Drafts } from '../../base/storage/drafts.ts';
import { withValue } from '../../base/storage/with-value.ts';

/** Makes scenarios' drafts follow a domain to its new name, as the saved scenarios do. */
export function renameInDrafts(drafts: Drafts, from: string, to: string): void {
  for (const [key, { text, base, ...draft }] of drafts.list('scenario')) {
    const moved = attempt(() => (parse(text).domain === from ? withValue(text, ['domain'], to) : undefined));
    if (moved === undefined) continue;
    drafts.write('scenario', key, {
      ...draft,
      text: moved,
      base: base?.domain === from ? { ...base, domain: to } : base,
    });
  }
}
