import type { Side } from '../../../core/domain/sides.ts';
import type { Problem } from '../../../core/problem.ts';
import type { Author, Run, RunSettings } from '../../../core/run/events.ts';
import type { Role } from '../../../core/run/players.ts';
import { ruleAgentNames } from '../../../domains/rule-agents.ts';
import { castingProblem, type ConnectionFor } from '../../../players/cast.ts';

/** The models that are set up on this device. */
export interface Models {
  nameFor(role: Role): string;
  isReady(role: Role): boolean;
  /** Whether a model judges each run that ends. */
  isJudging(): boolean;
  connectionFor: ConnectionFor;
  /** Asks the user to set up a role's model. */
  askFor(role: Role): void;
}

export const PERSON: Author = { kind: 'person' };
export const SCRIPT: Author = { kind: 'script' };
export const CAREFUL: Author = { kind: 'rules', name: 'careful' };
export const CARELESS: Author = { kind: 'rules', name: 'careless' };
export const MODEL: Author = { kind: 'model' };
export const REFERENCE: Author = { kind: 'reference' };

export function playersFor(side: Side, run: Run): Author[] {
  if (side === 'customer') return [PERSON, SCRIPT, MODEL, REFERENCE];
  return [...ruleAgentNames(run.domain).map((name): Author => ({ kind: 'rules', name })), MODEL, PERSON, REFERENCE];
}

export const playerKey = ({ kind, name }: Author): string => (kind === 'rules' ? name! : kind);

export function obstacleTo(side: Side, player: Author, run: Run): Problem | undefined {
  return castingProblem({
    ...run,
    events: [],
    settings: { ...run.settings, customer: PERSON, agent: PERSON, [side]: player },
  });
}

/** Keeps each wanted player that can play this run, and finds a stand-in for one that cannot. */
export function playable(wanted: RunSettings, run: Run, models: Models | undefined): RunSettings {
  const firstAble = (side: Side, candidates: (Author | false | undefined)[]): Author =>
    candidates.find(
      (player): player is Author =>
        !!player &&
        (player.kind !== 'model' || !!models) &&
        playersFor(side, run).some((known) => playerKey(known) === playerKey(player)) &&
        !obstacleTo(side, player, run),
    ) ?? PERSON;
  const fresh = run.events.length === 0;
  const agent = firstAble('agent', [
    wanted.agent,
    CAREFUL,
    models?.isReady('agent') && MODEL,
    fresh && REFERENCE,
    MODEL,
  ]);
  const customer = firstAble('customer', [
    agent.kind === 'reference' && REFERENCE,
    wanted.customer.kind !== 'reference' && wanted.customer,
    SCRIPT,
    agent.kind === 'model' && MODEL,
  ]);
  return { ...wanted, agent, customer };
}

/** The settings with the models that are set on this device, whatever a link or a file names. */
export function withLocalModels(settings: RunSettings, models: Models | undefined): RunSettings {
  const local = (role: Role): Author => ({ kind: 'model', name: models?.nameFor(role) });
  const named = (side: Side): Author => (settings[side].kind === 'model' ? local(side) : settings[side]);
  const judge = models?.isJudging() ? local('judge') : undefined;
  return { ...settings, customer: named('customer'), agent: named('agent'), judge };
}

/** The settings with another player on one side. The reference is a whole conversation, so its sides go together. */
export function withPlayer(
  settings: RunSettings,
  side: Side,
  player: Author,
  run: Run,
  models: Models | undefined,
): RunSettings {
  const changed = { ...settings, [side]: player };
  if (player.kind === 'reference') return { ...changed, customer: REFERENCE, agent: REFERENCE };
  return side === 'agent' && settings.customer.kind === 'reference' ? playable(changed, run, models) : changed;
}
