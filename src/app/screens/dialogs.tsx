import { openDialog } from '../base/ui/Dialog.tsx';
import { reporting } from '../base/ui/notices.ts';
import { onFirstUse } from '../base/ui/on-first-use.tsx';

const ModelsDialog = onFirstUse(() => import('../features/models/ModelsDialog.tsx'));
const ShareDialog = onFirstUse(() => import('../features/share/ShareDialog.tsx'));
const ImportDialog = onFirstUse(() => import('./import/ImportDialog.tsx'));
const SettingsDialog = onFirstUse(() => import('../features/settings/SettingsDialog.tsx'));
const ForkDialog = onFirstUse(() => import('../features/settings/ForkDialog.tsx'));
const RecordDialog = onFirstUse(() => import('../features/workbench/RecordDialog.tsx'));
const DatabaseDialog = onFirstUse(() => import('../features/database/DatabaseDialog.tsx'));

export const openModels = (): void => openDialog(<ModelsDialog />);
export const openShare = (): void => openDialog(<ShareDialog />);
export const openImport = (): void => openDialog(<ImportDialog />);
export const openSettings = (): void => openDialog(<SettingsDialog />);
export const openFork = (event: number): void => openDialog(<ForkDialog at={event} />);
export const openRecord = (): void => openDialog(<RecordDialog />);
export const openDatabase = (tab: 'browse' | 'sql'): void => openDialog(<DatabaseDialog initialTab={tab} />);

export function bringIn(input: File[] | string): Promise<void> {
  return reporting(async () => (await import('./import/bring-in.ts')).bringIn(input));
}
