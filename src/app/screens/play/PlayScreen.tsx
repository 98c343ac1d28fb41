import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { playMessages } from '../../../messages/page/play.ts';
import { isEmbedded, useRoute } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { VerdictBar } from '../../features/checks/VerdictBar.tsx';
import { exampleOfRun } from '../../features/gallery/examples.ts';
import { ExampleTrail } from '../../features/gallery/ExampleTrail.tsx';
import { Welcome } from '../../features/gallery/Welcome.tsx';
import { Provenance } from '../../features/provenance/Provenance.tsx';
import { ScenarioButton } from '../../features/settings/ScenarioButton.tsx';
import { SessionContext } from '../../session/context.ts';
import type { SessionState } from '../../session/state.ts';
import { firstStage, isFirstScenario, playground, startInPlayground, usePresenting } from '../sessions/playground.ts';
import { RunActions } from './RunActions.tsx';
import { RunPanels } from './RunPanels.tsx';
import { Unavailable } from './Unavailable.tsx';

const SuiteTrail = onFirstUse(() => import('../../features/suites/SuiteTrail.tsx'));

/** The first scenario, until it begins or a person takes a side in it. */
function isAtFirstScreen({ open, settings, driving }: SessionState): boolean {
  if (open?.origin !== 'own' || open.run.events.length > 0 || driving) return false;
  return settings.agent.kind !== 'person' && settings.customer.kind !== 'person' && isFirstScenario(open.run.scenario);
}

export function PlayScreen(): ReactNode {
  const m = useMessages(playMessages);
  const shown = useStore(playground.store, (state) => state.shown);
  const fromSuite = useStore(playground.store, ({ open }) => open?.origin === 'suite');
  const isFirst = useStore(playground.store, isAtFirstScreen);
  const panel = useRoute(({ link }) => link?.panel);
  const presenting = usePresenting();
  const use = isEmbedded ? 'embed' : presenting ? 'present' : 'play';
  const example = shown && exampleOfRun(shown.run.id)?.example;
  return (
    <SessionContext value={playground}>
      {shown ? (
        <div className="screen fitted">
          <VerdictBar shown={shown} subject={<ScenarioButton scenario={shown.run.scenario} fixed={use !== 'play'} />}>
            <RunActions shown={shown} />
          </VerdictBar>
          {fromSuite && !presenting && <SuiteTrail runId={shown.run.id} />}
          {!presenting && <Provenance shown={shown}>{example && <ExampleTrail example={example} />}</Provenance>}
          <RunPanels
            shown={shown}
            use={use}
            panel={panel}
            welcome={isFirst && use === 'play' && <Welcome />}
            onEscape={() => usePresenting.setState(false)}
          />
        </div>
      ) : (
        <Unavailable>
          <ActionButton action={async () => startInPlayground(await firstStage())}>{m.toPlayground}</ActionButton>
        </Unavailable>
      )}
    </SessionContext>
  );
}
