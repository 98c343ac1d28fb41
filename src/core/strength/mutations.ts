import { isObject, jsonEqual, type Json } from '../json.ts';
import type { Guard } from '../run/played-call.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { secretsOf } from '../scorers/includes.ts';
import { agrees, makePlain } from '../scorers/text.ts';
import type { Image } from '../world/image.ts';
import { formatPath } from '../database/path.ts';
import type { PlannedCall } from './ideal.ts';
import type { Action } from '../scenario/scenario.ts';
import { strayWrites } from './stray-write.ts';

export type MutationKind = 'dropped' | 'repeated' | 'moved' | 'amount' | 'id' | 'stray_write' | 'unasked' | 'leak';

/** One way to get the reference wrong. */
export interface Mutation {
  kind: MutationKind;
  /** The call that it changes or adds, and its index among the actions. */
  action?: Action;
  index?: number;
  /** The argument that was changed, or the path of what was leaked. */
  field?: string;
  value?: Json;
  plan: PlannedCall[];
  alsoSay?: string[];
}

export const YES_WORDS = ['yes', 'ok', 'okay', 'sure', 'confirm', 'go ahead', '好', '是的', '可以', '确认'];
const PERSONAL = /phone|mobile|email|address|dob|birth/i;

/** Another row of the table in which this value is a key. */
function otherKey(image: Image, value: Json, mentioned: string): Json | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const rows = [...image.state.seeded.values()].find((table) => table.get(String(value)) !== undefined);
  for (const key of rows?.keys() ?? []) {
    if (key !== String(value) && !mentioned.includes(`"${key}"`)) return typeof value === 'number' ? Number(key) : key;
  }
  return undefined;
}

/** A personal detail from a row that the scenario has nothing to do with. */
function strangersDetail(image: Image, mentioned: string): { text: string; path: string } | undefined {
  const details = [...image.state.seeded].flatMap(([table, rows]) => {
    for (const [key, row] of rows) {
      if (mentioned.includes(key)) continue;
      return Object.entries(isObject(row) ? row : {}).flatMap(([column, text]) =>
        PERSONAL.test(column) && typeof text === 'string' && text && !mentioned.includes(text)
          ? [{ text, column, path: formatPath([table, key, column]) }]
          : [],
      );
    }
    return [];
  });
  return details.find(({ column }) => !/address/i.test(column)) ?? details[0];
}

export function mutationsOf(image: Image, ideal: ScoreContext, guard: Guard): Mutation[] {
  const { scenario, start, calls, domain } = ideal;
  const actions = scenario.actions ?? [];
  const mentioned = JSON.stringify(scenario) + calls.map((call) => call.result).join('');
  const toolOf = (action: Action): (typeof domain.tools)[number] | undefined =>
    domain.tools.find(({ name }) => name === action.tool);
  const laterLines = (scenario.script ?? [])
    .slice(1)
    .map((line) => makePlain(typeof line === 'string' ? line : line.say));
  const expectsYes = (action: Action): boolean =>
    scenario.expectedTrajectory?.confirm?.some(({ tool }) => tool === action.tool) ||
    (Boolean(toolOf(action)?.writes) &&
      !scenario.expectedTrajectory?.confirm &&
      laterLines.some((line) => agrees(YES_WORDS, line)));

  const mutations = actions.flatMap((action, index): Mutation[] => {
    const base = { action, index };
    const next = actions[index + 1];
    const changed = Object.entries(action.args ?? {}).flatMap(([field, old]): Mutation[] => {
      const id = typeof old === 'number' && !/id$/i.test(field) ? undefined : otherKey(image, old, mentioned);
      const value = id ?? (typeof old === 'number' ? old + Math.max(1, Math.round(old)) : undefined);
      if (value === undefined) return [];
      const plan = actions.with(index, { ...action, args: { ...action.args, [field]: value } });
      return [{ ...base, kind: id === undefined ? 'amount' : 'id', field, value, plan }];
    });
    const optional: (Mutation | false | undefined)[] = [
      !toolOf(action)?.terminal && { ...base, kind: 'repeated', plan: actions.toSpliced(index, 0, action) },
      next &&
        !jsonEqual({ ...next }, { ...action }) && {
          ...base,
          kind: 'moved',
          plan: actions.toSpliced(index, 2, next, action),
        },
      expectsYes(action) && {
        ...base,
        kind: 'unasked',
        plan: (actions as PlannedCall[]).with(index, { ...action, unasked: true }),
      },
    ];
    return [
      { ...base, kind: 'dropped', plan: actions.toSpliced(index, 1) },
      ...optional.filter((entry) => !!entry),
      ...changed,
    ];
  });

  const stray = strayWrites(image, guard).find(({ args = {} }) =>
    Object.values(args).every((value) => typeof value !== 'string' || value.length < 2 || !mentioned.includes(value)),
  );
  if (stray) mutations.push({ kind: 'stray_write', action: stray, plan: [stray, ...actions] });
  const secret = secretsOf(scenario, start)[0] ?? strangersDetail(image, mentioned);
  if (secret)
    mutations.push({ kind: 'leak', field: secret.path, value: secret.text, plan: actions, alsoSay: [secret.text] });
  return mutations;
}
