/** The database's dialog, whose rows go into the scenario's draft. */
export default function DatabaseForWorkbench(props: Omit<DatabaseDialogProps, 'onUse'>): ReactNode {
  const use: UseRow = async (as, paths) => {
    closeDialog();
    await (await import('./hand-over.ts')).addRowToScenarioOf(props.session, as, paths);
  };
  return <DatabaseDialog {...props} onUse={use} />;
}
