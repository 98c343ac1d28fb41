import { lazy } from 'react';
import { openDialog } from '../ui/Dialog.tsx';
import { reporting } from './notices.ts';

// Each of these loads on first use.
const ModelsDialog = lazy(() => import('../models/ModelsDialog.tsx'));
const ShareDialog = lazy(() => import('../share/ShareDialog.tsx'));
const ImportDialog = lazy(() => import('../import/ImportDialog.tsx'));
const SettingsDialog = lazy(() => import('../play/SettingsDialog.tsx'));
const ForkDialog = lazy(() => import('../play/ForkDialog.tsx'));
const RecordDialog = lazy(() => import('../workbench/RecordDialog.tsx'));
const DatabaseDialog = lazy(() => import('../database/DatabaseDialog.tsx'));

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
