import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { playMessages } from '../../../messages/page/play.ts';
import { isEmbedded, useRoute } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { useMessages } from '../../base/ui/language.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { VerdictBar } from '../../features/checks/VerdictBar.tsx';
import { Provenance } from '../../features/provenance/Provenance.tsx';
import { ScenarioPicker } from '../../features/settings/ScenarioPicker.tsx';
import { SessionContext } from '../../session/context.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import type { Shown } from '../../session/state.ts';
import { firstStage, playground, startInPlayground, usePresenting } from '../sessions/playground.ts';
import { RunPanels } from './RunPanels.tsx';
import { Unavailable } from './Unavailable.tsx';

const SuiteTrail = onFirstUse(() => import('../../features/suites/SuiteTrail.tsx'));

const edit = async (): Promise<void> => (await import('../workbench/hand-over.ts')).editScenarioOf(playground);

function Actions({ shown: { run } }: { shown: Shown }): ReactNode {
  const m = useMessages(playMessages);
  const presenting = usePresenting();
  const present = (): void => {
    usePresenting.setState(true);
    playground.rewind(0);
  };
  if (isEmbedded || presenting) {
    return (
      <div className="row">
        <span className="muted">{scenarioLabel(run.scenario)}</span>
        {presenting ? (
          <button onClick={() => usePresenting.setState(false)}>{m.leave}</button>
        ) : (
          <a href={location.href.replace('&embed=1', '')} target="_blank" rel="noreferrer">
            {m.openInFull}
          </a>
        )}
      </div>
    );
  }
  return (
    <div className="row">
      <ScenarioPicker current={run.scenario} />
      {run.scenario.id !== FREE_CHAT && <ActionButton action={edit}>{m.edit}</ActionButton>}
      {run.events.length > 0 && (
        <button onClick={() => openDialog({ kind: 'record', props: { session: playground } })}>{m.record}</button>
      )}
      {run.events.length > 0 && <button onClick={present}>{m.present}</button>}
    </div>
  );
}

export function PlayScreen(): ReactNode {
  const m = useMessages(playMessages);
  const shown = useStore(playground.store, (state) => state.shown);
  const fromSuite = useStore(playground.store, ({ open }) => open?.origin === 'suite');
  const panel = useRoute(({ link }) => link?.panel);
  const presenting = usePresenting();
  const use = isEmbedded ? 'embed' : presenting ? 'present' : 'play';
  return (
    <SessionContext value={playground}>
      {shown ? (
        <div className="screen fitted">
          <VerdictBar shown={shown}>
            <Actions shown={shown} />
          </VerdictBar>
          {fromSuite && !presenting && <SuiteTrail runId={shown.run.id} />}
          <Provenance shown={shown} />
          <RunPanels shown={shown} use={use} panel={panel} onEscape={() => usePresenting.setState(false)} />
        </div>
      ) : (
        <Unavailable>
          <ActionButton action={async () => startInPlayground(await firstStage())}>{m.toPlayground}</ActionButton>
        </Unavailable>
      )}
    </SessionContext>
  );
}
