import { type ReactNode, useCallback } from 'react';
import type { DomainRef } from '../../../core/domain/domain.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { exportScenarios } from '../../base/files/export-scenarios.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { LinkBox } from '../../base/ui/LinkBox.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { linkToScenarios } from './make-link.ts';

interface ShareScenariosProps {
  name: string;
  scenarios: Scenario[];
  /** Those that the scenarios name, in the order of their first use. */
  domains: DomainRef[];
}

export default function ShareScenariosDialog({ name, scenarios, domains }: ShareScenariosProps): ReactNode {
  const m = useMessages(shellMessages);
  const make = useCallback(() => linkToScenarios(scenarios, domains), [scenarios, domains]);
  return (
    <Dialog title={`${m.share}: ${name}`}>
      <LinkBox make={make} />
      <div className="row">
        <button onClick={() => exportScenarios(name, scenarios, domains)}>{m.export} JSONL</button>
      </div>
    </Dialog>
  );
}
