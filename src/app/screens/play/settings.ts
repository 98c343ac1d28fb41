import type { Author, Run, RunSettings } from '../../../core/run/events.ts';
import { ruleAgentNames } from '../../../domains/rule-agents.ts';
import { castingProblem } from '../../../players/cast.ts';
import { isReady, modelOf, useModels } from '../../base/players/models.ts';
import { usePlay } from './store.ts';

export type Side = 'customer' | 'agent';
export const PERSON: Author = { kind: 'person' };
export const SCRIPT: Author = { kind: 'script' };
export const CAREFUL: Author = { kind: 'rules', name: 'careful' };
export const MODEL: Author = { kind: 'model' };
export const REFERENCE: Author = { kind: 'reference' };

export function playersFor(side: Side, run: Run): Author[] {
  if (side === 'customer') return [PERSON, SCRIPT, MODEL, REFERENCE];
  return [...ruleAgentNames(run.domain).map((name): Author => ({ kind: 'rules', name })), MODEL, PERSON, REFERENCE];
}

export const playerKey = ({ kind, name }: Author): string => (kind === 'rules' ? name! : kind);

export function obstacleTo(side: Side, player: Author, run: Run): ReturnType<typeof castingProblem> {
  return castingProblem({
    ...run,
    events: [],
    settings: { ...run.settings, customer: PERSON, agent: PERSON, [side]: player },
  });
}

/** Keeps each wanted player that can play this run, and finds a stand-in for one that cannot. */
export function playable(wanted: RunSettings, run: Run): RunSettings {
  const firstAble = (side: Side, candidates: (Author | false)[]): Author =>
    candidates.find(
      (player): player is Author =>
        player &&
        playersFor(side, run).some((known) => playerKey(known) === playerKey(player)) &&
        !obstacleTo(side, player, run),
    ) ?? PERSON;
  const fresh = run.events.length === 0;
  const agent = firstAble('agent', [wanted.agent, CAREFUL, isReady('agent') && MODEL, fresh && REFERENCE, MODEL]);
  const wantedCustomer = wanted.customer.kind !== 'reference' && wanted.customer;
  const customer = firstAble('customer', [
    agent.kind === 'reference' && REFERENCE,
    wantedCustomer,
    SCRIPT,
    agent.kind === 'model' && MODEL,
  ]);
  return { ...wanted, agent, customer };
}

/** Models are the ones set on this device, whatever a link or a file names. */
export function withLocalModels(settings: RunSettings): RunSettings {
  const named = (side: Side): Author =>
    settings[side].kind === 'model' ? { kind: 'model', name: modelOf(side) } : settings[side];
  const judge: Author | undefined = useModels.getState().judging
    ? { kind: 'model', name: modelOf('judge') }
    : undefined;
  return { ...settings, customer: named('customer'), agent: named('agent'), judge };
}

export function changeSettings(change: Partial<RunSettings>): void {
  usePlay.setState(({ settings }) => ({ settings: { ...settings, ...change } }));
}

/** The reference is a whole conversation, so its two sides come and go together. */
export function withPlayer(settings: RunSettings, side: Side, player: Author, run: Run | undefined): RunSettings {
  const changed = { ...settings, [side]: player };
  if (player.kind === 'reference') return { ...changed, customer: REFERENCE, agent: REFERENCE };
  return run && side === 'agent' && settings.customer.kind === 'reference' ? playable(changed, run) : changed;
}

export function choosePlayer(side: Side, player: Author): void {
  usePlay.setState(({ settings, relieved, run }) => ({
    settings: withPlayer(settings, side, player, run),
    relieved: {
      ...relieved,
      [side]: player.kind !== 'person' ? undefined : settings[side].kind === 'person' ? relieved[side] : settings[side],
    },
  }));
}
