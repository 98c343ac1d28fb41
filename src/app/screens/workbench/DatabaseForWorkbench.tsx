import type { ReactNode } from 'react';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { type DatabaseDialogProps, DatabaseDialog } from '../../features/database/DatabaseDialog.tsx';
import type { UseRow } from '../../features/database/SqlConsole.tsx';

/** The database's dialog, whose rows go into the scenario's draft. */
export default function DatabaseForWorkbench(props: Omit<DatabaseDialogProps, 'onUse'>): ReactNode {
  const use: UseRow = async (as, paths) => {
    closeDialog();
    await (await import('./hand-over.ts')).addRowToScenarioOf(props.session, as, paths);
  };
  return <DatabaseDialog {...props} onUse={use} />;
}
