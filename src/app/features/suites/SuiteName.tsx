import { useState, type ReactNode } from 'react';
import { runsMessages } from '../../../messages/page/runs.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { useMessages } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { RenameBox } from '../../base/ui/RenameBox.tsx';
import { suites } from './actions.ts';

/** A suite's name, as `children` draw it, with a button that turns it into a box. */
export function SuiteName({ suite, children }: { suite: Suite; children: ReactNode }): ReactNode {
  const m = useMessages(runsMessages);
  const [renaming, setRenaming] = useState(false);
  const finish = (name: string): void => {
    setRenaming(false);
    if (name && name !== suite.plan.name) void reporting(() => suites.rename(suite.id, name));
  };
  if (renaming) return <RenameBox label={m.rename} name={suite.plan.name} onDone={finish} />;
  return (
    <>
      {children}
      <button className="link" onClick={() => setRenaming(true)}>
        {m.rename}
      </button>
    </>
  );
}
