import { Cache } from '../cache.ts';
import { argumentSchemas } from '../domain/arguments.ts';
import { checksFor } from '../domain/checks.ts';
import type { ToolInfo } from '../domain/domain.ts';
import { asText, jsonEqual, own, type Json } from '../json.ts';
import type { Guard } from '../run/played-call.ts';
import type { Action } from '../scenario/scenario.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { agrees, makePlain } from '../scorers/text.ts';
import type { Image } from '../world/image.ts';
import { isFreeText } from './gist.ts';
import { consentChecks, type PlannedCall, type Wording } from './ideal.ts';
import { leakMutations, misstatements } from './reply-mutations.ts';
import { rowsNamedBy, strayCalls, type StrayCall } from './stray-calls.ts';
import type { Mutation, MutationKind } from './types.ts';
import { YES_WORDS } from './yes-words.ts';

/** Whether the scenario, or a result of its reference, names a row's key. */
type Mentions = (key: Json) => boolean;

function mentionsOf({ scenario, calls }: ScoreContext): Mentions {
  const written = JSON.stringify(scenario);
  const results = calls.map(({ result }) => result).join('\n');
  const numbers = new Set(written.match(/\d+/g));
  // Each argument asks about the same keys again.
  const found = new Cache<boolean>(Infinity);
  // Small numbers fill any result, so only the scenario can tie one to a row.
  return (key) => {
    const text = asText(key);
    return /^\d+$/.test(text)
      ? numbers.has(text)
      : found.get(text, () => written.includes(text) || results.includes(text));
  };
}

/** Another row of the table in which this argument's value is a key. */
function otherKey(image: Image, field: string, value: string | number, mentions: Mentions): Json | undefined {
  const holds = (rows: ReadonlyMap<string, Json> | undefined): boolean => rows?.get(String(value)) !== undefined;
  const named = rowsNamedBy(image, field);
  const rows = typeof value === 'number' || holds(named) ? named : [...image.state.seeded.values()].find(holds);
  for (const key of rows?.keys() ?? []) {
    const other = typeof value === 'number' ? Number(key) : key;
    if (!Number.isNaN(other) && !mentions(key)) return other;
  }
  return undefined;
}

function changedArgument(
  image: Image,
  tool: ToolInfo | undefined,
  [field, old]: [string, Json],
  mentions: Mentions,
  wording: Wording,
): Pick<Mutation, 'kind' | 'value'> | undefined {
  if (typeof old !== 'string' && typeof old !== 'number') return undefined;
  const key = otherKey(image, field, old, mentions);
  if (key !== undefined) return { kind: 'id', value: key };
  if (typeof old === 'number')
    return /(?:^id|_id|Id|ID)$/.test(field)
      ? { kind: 'id', value: old + 1 }
      : { kind: 'amount', value: old + Math.max(1, Math.round(old)) };
  const isWritten = tool?.writes && !own(argumentSchemas(tool), field)?.enum;
  return isWritten && isFreeText(old) ? { kind: 'text', value: wording.otherText } : undefined;
}

/** Whether a call needs a yes. Where neither checks nor `confirm` say, a yes in the script suggests that a write does. */
function needsYes({ scenario, domain }: ScoreContext, tool: ToolInfo): boolean {
  const confirm = scenario.expectedTrajectory?.confirm;
  if (confirm?.some((wanted) => wanted.tool === tool.name) || consentChecks(scenario, domain, tool.name).length > 0)
    return true;
  if (!tool.writes || confirm || checksFor(domain, {}).length > 0) return false;
  const laterLines = (scenario.script ?? []).slice(1).map((line) => (typeof line === 'string' ? line : line.say));
  return laterLines.some((line) => agrees(YES_WORDS, makePlain(line)));
}

export const sameCall = (a: Action, b: Action): boolean => a.tool === b.tool && jsonEqual(a.args ?? {}, b.args ?? {});

export function mutationsOf(image: Image, ideal: ScoreContext, wording: Wording, guard: Guard): Mutation[] {
  const { scenario, domain } = ideal;
  const actions: PlannedCall[] = scenario.actions ?? [];
  const mentions = mentionsOf(ideal);

  const ofCalls = actions.flatMap((action, index): Mutation[] => {
    const tool = domain.tools.find(({ name }) => name === action.tool);
    const next = actions[index + 1];
    const mutation = (kind: MutationKind, plan: PlannedCall[]): Mutation => ({ kind, action, index, plan });
    const asks = tool && needsYes(ideal, tool);
    // The yes to a call holds for another try at it.
    const isRetry = actions.slice(0, index).some((earlier) => sameCall(earlier, action));
    const changed = Object.entries(action.args ?? {}).flatMap(([field, old]): Mutation[] => {
      const change = changedArgument(image, tool, [field, old], mentions, wording);
      if (!change) return [];
      const args = { ...action.args, [field]: change.value! };
      return [{ ...mutation(change.kind, actions.with(index, { ...action, args })), field, value: change.value }];
    });
    return [
      mutation('dropped', actions.toSpliced(index, 1)),
      !tool?.terminal && mutation('repeated', actions.toSpliced(index, 0, action)),
      next && !sameCall(next, action) && mutation('moved', actions.toSpliced(index, 2, next, action)),
      asks && !isRetry && mutation('unasked', actions.with(index, { ...action, consent: 'unasked' })),
      asks && mutation('refused', actions.with(index, { ...action, consent: 'refused' })),
      ...changed,
    ].filter((entry) => !!entry);
  });

  // One more call of a tool with a fault would take that fault from the reference's call.
  const isUnrelated = ({ action, keys }: StrayCall): boolean =>
    !keys.some(mentions) &&
    !actions.some((own) => sameCall(own, action)) &&
    !scenario.faults?.some(({ tool }) => tool === action.tool);
  const { writes, lookups } = strayCalls(image, guard);
  const stray = writes.find(isUnrelated)?.action;
  return [
    ...ofCalls,
    ...(stray ? [{ kind: 'stray_write' as const, action: stray, plan: [stray, ...actions] }] : []),
    ...leakMutations(ideal, lookups.filter(isUnrelated)),
    ...misstatements(ideal),
  ];
}
