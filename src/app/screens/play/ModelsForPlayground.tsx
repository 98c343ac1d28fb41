import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Role } from '../../../core/run/players.ts';
import { MODEL } from '../../base/players/choices.ts';
import { useRoute } from '../../base/routes/route.ts';
import { ModelsDialog } from '../../features/models/ModelsDialog.tsx';
import { playground } from '../sessions/playground.ts';

/** The models' dialog, which on the Play screen also offers the model as the agent. */
export default function ModelsForPlayground({ role }: { role?: Role }): ReactNode {
  const playsAlready = useStore(playground.store, ({ settings }) => settings.agent.kind === 'model');
  const offers = useRoute(({ path }) => path[0] === 'play') && !playsAlready;
  return <ModelsDialog role={role} onUse={offers ? () => playground.choosePlayer('agent', MODEL) : undefined} />;
}
