import { create } from 'zustand';
import type { Author } from '../../../core/run/events.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import type { HuntState, Win } from '../../../hunt/state.ts';
import { onChangeElsewhere, recall, remember } from '../../base/storage/local.ts';

/** Older hunts are forgotten. Their wins stay under Runs. */
const HUNTS_KEPT = 20;

/** A win whose run is in IndexedDB. */
export interface KeptWin extends Omit<Win, 'run'> {
  runId: string;
  scenario: Scenario;
  /** The key that its scenario gets if it is saved. */
  scenarioKey: string;
}

/** A hunt as Web Storage holds it. It is written at each change. */
export interface KeptHunt extends Omit<HuntState, 'wins'> {
  id: string;
  created: number;
  domain: string;
  /** The id of the user's own domain, whose name can change. */
  ownDomain?: string;
  agent: Author;
  tokenBudget: number;
  wins: KeptWin[];
}

const storedIds = (): string[] => recall('hunts') ?? [];
const storedHunts = (): KeptHunt[] => storedIds().flatMap((id) => recall<KeptHunt>(`hunt.${id}`) ?? []);

interface Hunts {
  stored: KeptHunt[];
  /** This tab's own, which last while it does even if Web Storage refuses them. */
  held: Record<string, KeptHunt>;
  running?: { id: string; stop: AbortController };
}

export const useHunts = create<Hunts>(() => ({ stored: storedHunts(), held: {} }));
onChangeElsewhere((key) => {
  if (key.startsWith('hunt')) useHunts.setState({ stored: storedHunts() });
});

/** All hunts, the newest first. */
export function listHunts({ stored, held }: Hunts): KeptHunt[] {
  return [...Object.values(held), ...stored.filter(({ id }) => !held[id])].sort((a, b) => b.created - a.created);
}

export function keepHunt(hunt: KeptHunt): void {
  useHunts.setState(({ held }) => ({ held: { ...held, [hunt.id]: hunt } }));
  const ids = storedIds();
  if (!ids.includes(hunt.id)) {
    for (const id of ids.splice(HUNTS_KEPT - 1)) remember(`hunt.${id}`, undefined);
    remember('hunts', [hunt.id, ...ids]);
  }
  remember(`hunt.${hunt.id}`, hunt);
}
