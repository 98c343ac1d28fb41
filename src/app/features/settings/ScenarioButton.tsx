import type { ReactNode } from 'react';
import { titleOf, type Scenario } from '../../../core/scenario/scenario.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSession } from '../../session/context.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';

/** A scenario's title. Unless it is `fixed`, a click offers the others. */
export function ScenarioButton({ scenario, fixed }: { scenario: Scenario; fixed: boolean }): ReactNode {
  const m = useMessages(playMessages);
  const session = useSession();
  const title = scenario.id === FREE_CHAT ? m.freeChat : (titleOf(scenario) ?? scenario.id);
  if (fixed) return <span className="scenario-title">{title}</span>;
  return (
    <ActionButton
      className="finding scenario-button"
      data-scenario={scenario.id}
      aria-haspopup="dialog"
      title={m.chooseScenario}
      action={() => openDialog({ kind: 'scenario', props: { session } })}
    >
      <span className="unseen">{m.scenario}: </span>
      <span className="scenario-title" title={title}>
        {title}
      </span>{' '}
      <Icon name="down" alone />
    </ActionButton>
  );
}
