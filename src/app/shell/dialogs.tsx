import { openDialog } from '../ui/Dialog.tsx';
import { reporting } from './notices.ts';
import { onFirstUse } from './on-first-use.tsx';

const ModelsDialog = onFirstUse(() => import('../models/ModelsDialog.tsx'));
const ShareDialog = onFirstUse(() => import('../share/ShareDialog.tsx'));
const ImportDialog = onFirstUse(() => import('../import/ImportDialog.tsx'));
const SettingsDialog = onFirstUse(() => import('../play/SettingsDialog.tsx'));
const ForkDialog = onFirstUse(() => import('../play/ForkDialog.tsx'));
const RecordDialog = onFirstUse(() => import('../workbench/RecordDialog.tsx'));
const DatabaseDialog = onFirstUse(() => import('../database/DatabaseDialog.tsx'));

export const openModels = (): void => openDialog(<ModelsDialog />);
export const openShare = (): void => openDialog(<ShareDialog />);
export const openImport = (): void => openDialog(<ImportDialog />);
export const openSettings = (): void => openDialog(<SettingsDialog />);
export const openFork = (event: number): void => openDialog(<ForkDialog at={event} />);
export const openRecord = (): void => openDialog(<RecordDialog />);
export const openDatabase = (tab: 'browse' | 'sql'): void => openDialog(<DatabaseDialog initialTab={tab} />);

export function bringIn(input: File[] | string): Promise<void> {
  return reporting(async () => (await import('../import/bring-in.tsx')).bringIn(input));
}
