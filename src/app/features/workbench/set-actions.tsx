import type { DomainRef } from '../../../core/domain/domain.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { exportScenarios } from '../../base/files/export-scenarios.ts';
import { storage } from '../../base/storage/page-storage.ts';
import type { StoredScenario } from '../../base/storage/tables.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { LinkBox } from '../../base/ui/LinkBox.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { linkToScenarios } from '../share/make-link.ts';

export async function deleteScenarios(name: string, stored: StoredScenario[]): Promise<void> {
  const m = shellMessages[currentLang()];
  await storage.write(
    'scenarios',
    stored.map(({ key }) => [key, undefined]),
  );
  notify({
    text: m.deleted(name),
    action: {
      label: m.undo,
      run: () =>
        storage.write(
          'scenarios',
          stored.map((entry) => [entry.key, entry]),
        ),
    },
  });
}

export function shareScenarios(name: string, scenarios: Scenario[], domains: DomainRef[]): void {
  const m = shellMessages[currentLang()];

  openDialog(
    <Dialog title={`${m.share}: ${name}`}>
      <LinkBox make={() => linkToScenarios(scenarios, domains)} />
      <div className="row">
        <button onClick={() => exportScenarios(name, scenarios, domains)}>{m.export} JSONL</button>
      </div>
    </Dialog>,
  );
}
