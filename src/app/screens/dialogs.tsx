import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { Boundary } from '../base/ui/Boundary.tsx';
import { useDialog } from '../base/ui/dialogs.ts';
import { onFirstUse } from '../base/ui/on-first-use.tsx';

/** Every dialog, by its kind. Each loads when it is first asked for. */
const DIALOGS = {
  models: onFirstUse(() => import('./play/ModelsForPlayground.tsx')),
  connect: onFirstUse(() => import('./play/ConnectForPlayground.tsx')),
  scenario: onFirstUse(() => import('../features/settings/ScenarioDialog.tsx')),
  note: onFirstUse(() => import('../features/chat/NoteDialog.tsx')),
  qr: onFirstUse(() => import('../features/share/QrDialog.tsx')),
  settings: onFirstUse(() => import('../features/settings/SettingsDialog.tsx')),
  fork: onFirstUse(() => import('../features/settings/ForkDialog.tsx')),
  share: onFirstUse(() => import('../features/share/ShareDialog.tsx')),
  shareScenarios: onFirstUse(() => import('../features/share/ShareScenariosDialog.tsx')),
  database: onFirstUse(() => import('./workbench/DatabaseForWorkbench.tsx')),

  import: onFirstUse(() => import('./import/ImportDialog.tsx')),
  reading: onFirstUse(() => import('../features/import/ReadingDialog.tsx')),
  importProblems: onFirstUse(() => import('../features/import/ProblemsDialog.tsx')),
  logChecks: onFirstUse(() => import('./import/LogChecksDialog.tsx')),
  tauData: onFirstUse(() => import('../features/tau/DataDialog.tsx')),
  realRuns: onFirstUse(() => import('./examples/RealRunsDialog.tsx')),

  record: onFirstUse(() => import('../features/workbench/RecordDialog.tsx')),
  setCheck: onFirstUse(() => import('../features/workbench/SetCheckDialog.tsx')),
  lesson: onFirstUse(() => import('../features/lessons/LessonDialog.tsx')),
  shareLesson: onFirstUse(() => import('../features/lessons/ShareLessonDialog.tsx')),
};

type PropsByKind = { [Kind in keyof typeof DIALOGS]: ComponentProps<(typeof DIALOGS)[Kind]> };

declare module '../base/ui/dialogs.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it only merges
  interface DialogProps extends PropsByKind {}
}

/** Draws the dialog that has been asked for. */
export function OpenDialog(): ReactNode {
  const dialog = useDialog((state) => state.dialog);
  if (!dialog) return null;
  const Content = DIALOGS[dialog.kind] as ComponentType<object>;
  return (
    <Boundary key={dialog.kind}>
      <Content {...dialog.props} />
    </Boundary>
  );
}
