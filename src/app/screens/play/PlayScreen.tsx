import { useDeferredValue, useEffect, type ReactNode } from 'react';
import { playMessages } from '../../../messages/page/play.ts';
import { openRecord } from '../dialogs.tsx';
import { go, isEmbedded, useRoute } from '../../base/routes/route.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { useMessages } from '../../base/ui/language.ts';
import { followRoute } from './follow-route.ts';
import { FREE_CHAT } from './open.ts';
import { Playground } from './RunPanels.tsx';
import { Provenance } from '../../features/provenance/Provenance.tsx';
import { ScenarioPicker } from '../../features/settings/ScenarioPicker.tsx';
import { rewind, usePlay, type Shown } from './store.ts';
import { Unavailable } from './Unavailable.tsx';
import { VerdictBar } from '../../features/checks/VerdictBar.tsx';

function Actions({ shown: { run } }: { shown: Shown }): ReactNode {
  const m = useMessages(playMessages);
  const presenting = usePlay((state) => state.presenting);
  const present = (): void => {
    usePlay.setState({ presenting: true });
    rewind(0);
  };
  if (isEmbedded || presenting) {
    return (
      <div className="row">
        <span className="muted">{scenarioLabel(run.scenario)}</span>
        {presenting ? (
          <button onClick={() => usePlay.setState({ presenting: false })}>{m.leave}</button>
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
      {run.scenario.id !== FREE_CHAT && <button onClick={() => go(['scenarios'])}>{m.edit}</button>}
      {run.events.length > 0 && <button onClick={openRecord}>{m.record}</button>}
      {run.events.length > 0 && <button onClick={present}>{m.present}</button>}
    </div>
  );
}

/** The verdict is painted first; the rest takes far longer to draw, and follows. */
function VerdictFirst({ shown }: { shown: Shown }): ReactNode {
  const whole = useDeferredValue(true, false);
  return (
    <div className="screen fitted">
      <VerdictBar shown={shown}>{whole && <Actions shown={shown} />}</VerdictBar>
      <Provenance shown={shown} />
      {whole && <Playground shown={shown} />}
    </div>
  );
}

export function PlayScreen(): ReactNode {
  const route = useRoute();
  const shown = usePlay((state) => state.shown);
  useEffect(() => followRoute(route), [route]);
  return shown ? <VerdictFirst shown={shown} /> : <Unavailable />;
}
