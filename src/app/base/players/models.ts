import { create } from 'zustand';
import type { Role } from '../../../core/run/players.ts';
import type { ConnectionFor } from '../../../players/cast.ts';
import { presetOf, PRESETS, type Api, type PresetId } from '../../../players/model/presets.ts';
import { DEFAULT_HELPER_MODEL } from '../../../players/model/suggestions.ts';
import { recall, remember } from '../storage/local.ts';
import { openDialog } from '../ui/dialogs.ts';
import type { Models } from './choices.ts';
import { isListed } from './listed.ts';

export interface Endpoint {
  preset: PresetId;
  baseUrl: string;
  /** Absent while the address decides. */
  api?: Api;
}

export interface RoleModel {
  /** Absent for the customer and the judge while they use the agent's. */
  endpoint?: Endpoint;
  /** Empty for the customer and the judge while they use the default. */
  model: string;
  /** Whether the user chose the model. Settings of version 1 do not say. */
  chosen?: boolean;
}

interface ModelSettings {
  roles: Record<Role, RoleModel> & { agent: { endpoint: Endpoint } };
  /** Absent until the Models dialog has offered a judge. While that tick is untouched, it judges when it has its key. */
  judging?: boolean | 'offered';
  idleSeconds?: number;
}

interface ModelsState extends ModelSettings {
  /** By the address that each was entered for. They are in memory only, unless that address is in `remembered`. */
  keys: Record<string, string>;
  remembered: string[];
  /** The models that each address last listed, by the same places as the keys. */
  listed: Record<string, string[] | undefined>;
}

const openai = PRESETS[0]!;
const storedKeys = (): Record<string, string> => recall('keys') ?? {};

export const useModels = create<ModelsState>(() => ({
  roles: {
    agent: { endpoint: { preset: openai.id, baseUrl: openai.baseUrl }, model: openai.models[0]! },
    customer: { model: '' },
    judge: { model: '' },
  },
  ...recall<ModelSettings>('models'),
  keys: storedKeys(),
  remembered: Object.keys(storedKeys()),
  listed: {},
}));

/** Only the change is stored, so that what another tab has set since this one opened stays. */
export function changeModels(change: Partial<ModelSettings>, stored = change): void {
  useModels.setState(change);
  remember('models', { ...recall<ModelSettings>('models'), ...stored });
}

export function changeRole(role: Role, change: Partial<RoleModel>): void {
  const { roles } = useModels.getState();
  const changed = { [role]: { ...roles[role], ...change } };
  changeModels(
    { roles: { ...roles, ...changed } },
    { roles: { ...roles, ...recall<ModelSettings>('models')?.roles, ...changed } },
  );
}

/** Ticks the judge, the first time that its box is shown. */
export function offerJudge(): void {
  if (useModels.getState().judging === undefined)
    changeModels({ judging: recall<ModelSettings>('models')?.judging ?? 'offered' });
}

export const keyPlace = ({ baseUrl }: Endpoint): string => `at ${baseUrl.trim().replace(/\/+$/, '')}`;

export const addressOfPlace = (place: string): string => place.slice('at '.length);

export function setKey(place: string, key: string, remembers: boolean): void {
  useModels.setState(({ keys, remembered }) => ({
    keys: { ...keys, [place]: key },
    remembered: [...remembered.filter((other) => other !== place), ...(remembers ? [place] : [])],
  }));
  remember('keys', { ...storedKeys(), [place]: remembers && key ? key : undefined });
}

export const forgetKey = (place: string): void => setKey(place, '', false);

export function endpointOf(role: Role, { roles } = useModels.getState()): Endpoint {
  return roles[role].endpoint ?? roles.agent.endpoint;
}

/** With no name of their own, the customer and the judge use OpenAI's small model while it has that, or else the agent's. */
export function modelOf(role: Role, state = useModels.getState()): string {
  const { model, endpoint } = state.roles[role];
  if (model.trim() || role === 'agent') return model.trim();
  const used = endpointOf(role, state);
  const names = state.listed[keyPlace(used)];
  if (used.preset === openai.id && (!names || isListed(DEFAULT_HELPER_MODEL, names))) return DEFAULT_HELPER_MODEL;
  return endpoint ? (presetOf(endpoint).models[0] ?? '') : state.roles.agent.model.trim();
}

export const connectionFor: ConnectionFor = (role, model) => {
  const { keys, idleSeconds } = useModels.getState();
  const endpoint = endpointOf(role);
  return { ...endpoint, model, apiKey: keys[keyPlace(endpoint)], idleMs: idleSeconds && idleSeconds * 1000 };
};

export function isReady(role: Role): boolean {
  const connection = connectionFor(role, modelOf(role));
  return Boolean(connection.model && connection.baseUrl && (connection.apiKey || !presetOf(connection).needsKey));
}

export function isJudging({ judging } = useModels.getState()): boolean {
  return judging === 'offered' ? isReady('judge') : judging === true;
}

export const localModels: Models = {
  nameFor: modelOf,
  isReady,
  isJudging,
  connectionFor,
  askFor: (role) => openDialog({ kind: 'models', props: { role } }),
};
