import type { DomainRef } from '../../core/domain/domain.ts';
import type { Scenario } from '../../core/scenario/scenario.ts';
import { shellMessages } from '../../messages/page/shell.ts';
import { exportScenarios } from '../share/export-scenarios.ts';
import { LinkBox } from '../share/LinkBox.tsx';
import { linkToScenarios } from '../share/make-link.ts';
import { notify } from '../shell/notices.ts';
import { write } from '../storage/database.ts';
import type { StoredScenario } from '../storage/tables.ts';
import { openDialog, Dialog } from '../ui/Dialog.tsx';
import { currentLang } from '../ui/language.ts';

export async function deleteScenarios(name: string, stored: StoredScenario[]): Promise<void> {
  const m = shellMessages[currentLang()];
  await write(
    'scenarios',
    stored.map(({ key }) => [key, undefined]),
  );
  notify({
    text: m.deleted(name),
    action: {
      label: m.undo,
      run: () =>
        write(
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
