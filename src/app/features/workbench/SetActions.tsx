import type { ReactNode } from 'react';
import { domainNameOf } from '../../../core/scenario/scenario.ts';
import { asSolo } from '../../../domains/tau2/solo-scenario.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { exportScenarios } from '../../base/files/export-scenarios.ts';
import { go } from '../../base/routes/route.ts';
import { domainsOf } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useMessages } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import type { Entry } from './entries.ts';
import type { ListedSet } from './listing.ts';

interface SetActionsProps {
  set: ListedSet;
  /** How many of its scenarios have edits that are not saved. */
  unsaved: number;
  onDelete(name: string, entries: Entry[]): Promise<void>;
}

/** What can be done with a whole set. All but Delete take its scenarios as they are saved. */
export function SetActions({ set: { name, builtIn, entries, rows }, unsaved, onDelete }: SetActionsProps): ReactNode {
  const m = useMessages(workbenchMessages);
  const shell = useMessages(shellMessages);
  const scenarios = entries.map(({ scenario }) => scenario);
  const tellOfDrafts = (): void => void (unsaved > 0 && notify({ text: m.draftsLeftOut(unsaved) }));
  const duplicate = async (): Promise<void> => {
    const texts = entries.map(({ stored }) => stored?.text);
    const [first] = await addSet(storage, m.copyOf(name), scenarios, [], texts);
    tellOfDrafts();
    go(['scenarios', first!.key]);
  };
  const solos = scenarios.flatMap((scenario) => asSolo(scenario) ?? []);
  const copyAsSolo = async (): Promise<void> => {
    const [first] = await addSet(storage, m.soloOf(name), solos);
    tellOfDrafts();
    go(['scenarios', first!.key]);
  };
  const share = async (): Promise<void> => {
    const { domains, missing } = await domainsOf(storage, scenarios);
    const playable = scenarios.filter((scenario) => !missing.includes(domainNameOf(scenario)));
    if (missing.length > 0) notify({ text: m.notShared(scenarios.length - playable.length, missing), failed: true });
    tellOfDrafts();
    if (playable.length > 0) openDialog({ kind: 'shareScenarios', props: { name, scenarios: playable, domains } });
  };
  const exportAll = async (): Promise<void> => {
    const { domains, missing } = await domainsOf(storage, scenarios);
    exportScenarios(name, scenarios, domains);
    if (missing.length > 0) notify({ text: m.exportedWithout(missing), failed: true });
    tellOfDrafts();
  };
  const actions: [label: string, action: () => unknown][] = [
    [m.checkAll, () => openDialog({ kind: 'setCheck', props: { name, scenarios } })],
    [m.duplicate, duplicate],
    [shell.share, share],
    [shell.export, exportAll],
  ];
  if (solos.length > 0) actions.push([m.copyAsSolo, copyAsSolo]);
  return (
    <div className="row links">
      {actions.map(([label, action]) => (
        <ActionButton key={label} className="link" disabled={scenarios.length === 0} action={action}>
          {label}
        </ActionButton>
      ))}
      {!builtIn && (
        <ActionButton className="link" action={() => onDelete(name, rows)}>
          {shell.delete}
        </ActionButton>
      )}
    </div>
  );
}
