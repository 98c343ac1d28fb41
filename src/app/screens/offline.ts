import { create } from 'zustand';
import { builtInScenarios } from '../../domains/sets.ts';
import { currentLang } from '../base/ui/language.ts';

export const useOffline = create<{ state?: 'ready' | 'insecure' | 'update-waiting' }>(() => ({}));

/**
 * A new release's worker waits until every tab of the old one has closed. So no page is reloaded under a conversation,
 * and an old tab keeps the files that it may still need.
 */
export async function prepareOffline(): Promise<void> {
  if (!('serviceWorker' in navigator)) {
    useOffline.setState({ state: isSecureContext ? undefined : 'insecure' });
    // With no cache, a release would take the editor's and the scenarios' files away. The plain text box in this one always works.
    const loadEditor = (): unknown =>
      Promise.allSettled([
        import('./workbench/hand-over.ts'),
        import('./workbench/WorkbenchScreen.tsx'),
        import('../features/settings/ScenarioDialog.tsx'),
        builtInScenarios(undefined, currentLang()),
      ]);
    addEventListener('pointerdown', loadEditor, { once: true });
    return;
  }
  if (!import.meta.env.PROD) return;
  const registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  if (!registration) return;
  const show = (): void => {
    if (registration.active) useOffline.setState({ state: registration.waiting ? 'update-waiting' : 'ready' });
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', show);
  registration.addEventListener('updatefound', watch);
  watch();
  show();
}
