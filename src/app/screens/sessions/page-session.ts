import { playMessages } from '../../../messages/page/play.ts';
import { engine } from '../../base/engine/engine.ts';
import type { Models } from '../../base/players/choices.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { createSession, type Session } from '../../session/session.ts';

/** Scripts and rules answer at once, which is too fast to follow. */
const PACE_MS = 450;

/** A session on this tab's engine and storage. Without `models` it cannot call one. */
export function createPageSession(models?: Models): Session {
  return createSession({
    engine,
    storage,
    models,
    paceMs: () => (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : PACE_MS),
    onCopied: () => notify({ text: playMessages[currentLang()].savedAsCopy }),
  });
}
