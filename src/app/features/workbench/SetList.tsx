import { useState, type ReactNode } from 'react';
import type { DomainRef } from '../../../core/domain/domain.ts';
import { DEFAULT_DOMAIN, titleOf, type Scenario } from '../../../core/scenario/scenario.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { exportScenarios } from '../../base/files/export-scenarios.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { VirtualList } from '../../base/ui/VirtualList.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { useMessages } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import type { ScenarioSet } from '../../base/ui/use-sets.ts';
import { SetCheckDialog } from './SetCheckDialog.tsx';
import { editScenario } from './draft.ts';
import { shareScenarios, deleteScenarios } from './set-actions.tsx';

interface SetListProps {
  sets: ScenarioSet[];
  set: ScenarioSet;
  openKey: string;
  onChoose(key: string): void;
}

export function SetList({ sets, set, openKey, onChoose }: SetListProps): ReactNode {
  const m = useMessages(workbenchMessages);
  const shell = useMessages(shellMessages);
  const [search, setSearch] = useState('');
  const scenarios = set.entries.map(({ scenario }) => scenario);
  const found = set.entries.filter(({ scenario }) =>
    `${scenarioLabel(scenario)} ${scenario.tags ?? ''}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const domains = (): Promise<DomainRef[]> =>
    Promise.all([...new Set(scenarios.map(({ domain }) => domain ?? DEFAULT_DOMAIN))].map(resolveDomain));
  const edit = (scenario: Scenario): Promise<void> =>
    editScenario(set.entries.find((entry) => entry.scenario === scenario)!);
  const actions: [label: string, run: () => unknown][] = [
    [m.checkAll, () => openDialog(<SetCheckDialog name={set.name} scenarios={scenarios} onEdit={edit} />)],
    [m.duplicate, async () => onChoose(`own.${(await addSet(storage, m.copyOf(set.name), scenarios))[0]!.set}`)],
    [shell.share, async () => shareScenarios(set.name, scenarios, await domains())],
    [shell.export, async () => exportScenarios(set.name, scenarios, await domains())],
  ];
  if (!set.builtIn)
    actions.push([
      shell.delete,
      () =>
        deleteScenarios(
          set.name,
          set.entries.map(({ stored }) => stored!),
        ),
    ]);
  return (
    <section className="card stack side-list" aria-label={m.sets}>
      <select aria-label={m.set} value={set.key} onChange={({ target }) => onChoose(target.value)}>
        {sets.map(({ key, name, entries }) => (
          <option key={key} value={key}>{`${name} (${entries.length})`}</option>
        ))}
      </select>
      <div className="row links">
        {actions.map(([label, run]) => (
          <button key={label} className="link" onClick={() => reporting(run)}>
            {label}
          </button>
        ))}
      </div>
      <input
        type="search"
        aria-label={shell.search}
        placeholder={shell.search}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      <VirtualList label={set.name} items={found} keyOf={({ key }) => key} rowHeight={46}>
        {(entry) => (
          <button
            className="list-item"
            aria-current={entry.key === openKey}
            onClick={() => reporting(() => editScenario(entry))}
          >
            <small>{entry.scenario.id}</small>
            {titleOf(entry.scenario)}
          </button>
        )}
      </VirtualList>
    </section>
  );
}
