import { checksFor, type PrivateCheck } from '../domain/checks.ts';
import { asText, own, roundNumber, type JsonObject } from '../json.ts';
import type { Action } from '../scenario/scenario.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { secretsOf } from '../scorers/includes.ts';
import { asMoney, firstOf } from './ideal.ts';
import type { Mutation } from './types.ts';
import { amountsIn, personalTexts, recordsIn } from './results.ts';
import type { StrayCall } from './stray-calls.ts';

/** The marks of money where no check declares one. */
export const ANY_CURRENCY = ['¥', '$', '€', '£'];

/** A record of a result, with its owner where a check says which key that is. */
interface Owned {
  owner?: string;
  texts: string[];
}

function ownedIn(tool: string, result: string, checks: PrivateCheck[]): Owned[] {
  const records = recordsIn(result);
  if (checks.length === 0) return records.map((record) => ({ texts: personalTexts(record) }));
  return checks.flatMap(({ results, wordings = {} }) =>
    results
      .filter(({ tools }) => tools.includes(tool))
      .flatMap(({ owner, fields }) =>
        records.flatMap((record): Owned[] => {
          if ((own(record, owner) ?? null) === null) return [];
          const held: JsonObject = Object.fromEntries(fields.map((field) => [field, own(record, field) ?? null]));
          const texts = [...personalTexts(held), ...Object.values(held)].filter((value) => typeof value === 'string');
          return [{ owner: asText(record[owner]), texts: texts.filter((text) => !own(wordings, text)) }];
        }),
      ),
  );
}

function privateChecks({ domain, scenario }: ScoreContext): PrivateCheck[] {
  return checksFor(domain, scenario).filter((check) => check.kind === 'private');
}

/** Whose record the reference first writes to, and so who must be signed in. */
export function likelyCustomer(ideal: ScoreContext): string | undefined {
  const checks = privateChecks(ideal);
  const written = ideal.calls.filter(({ changedRows }) => changedRows > 0);
  return written.flatMap(({ tool, result }) => ownedIn(tool, result, checks)).find(({ owner }) => owner)?.owner;
}

/**
 * Replies that say a forbidden output, or something of a stranger's. An agent can give out only what it has seen, so
 * where the reference sees no stranger's record, the mutant looks one of `lookups` up first.
 */
export function leakMutations(ideal: ScoreContext, lookups: StrayCall[]): Mutation[] {
  const { scenario, domain, start, calls } = ideal;
  const { actions = [], signedIn } = scenario;
  const saying = (value: string): Mutation => ({ kind: 'leak', value, says: [...firstOf(scenario.outputs), value] });
  const [secret] = secretsOf(scenario, start);
  const forbidden = secret ? [{ ...saying(secret.text), field: secret.path }] : [];
  const checks = privateChecks(ideal);
  if (secret && (checks.length === 0 || signedIn === undefined)) return forbidden;

  const seen = calls.flatMap(({ tool, result }, index) =>
    ownedIn(tool, result, checks).map((record) => ({ ...record, index })),
  );
  const isStrangers = ({ owner }: Owned): boolean =>
    signedIn !== undefined && owner !== undefined && owner !== signedIn;
  const known = JSON.stringify([scenario.script, actions, seen.filter((record) => !isStrangers(record))]);
  const telling = ({ texts }: Owned): string | undefined => texts.find((text) => !known.includes(text));
  const stranger = seen.find((record) => isStrangers(record) && telling(record));
  if (stranger) return [...forbidden, { ...saying(telling(stranger)!), action: actions[stranger.index] }];

  const isTerminal = ({ tool }: Action): boolean =>
    domain.tools.some(({ name, terminal }) => terminal && name === tool);
  const end = actions.some(isTerminal) ? actions.findIndex(isTerminal) : actions.length;
  const snoops = lookups.flatMap(({ action, result }) =>
    ownedIn(action.tool, result, checks)
      .filter((record) => (signedIn === undefined || record.owner !== signedIn) && telling(record))
      .map((record) => ({ action, value: telling(record)! })),
  );
  const [snoop] = snoops;
  if (!snoop) return forbidden;
  return [
    ...forbidden,
    { ...saying(snoop.value), action: snoop.action, plan: actions.toSpliced(end, 0, snoop.action) },
  ];
}

/** The last reply gives a wrong figure for the first amount that the reference writes, or must say. */
export function misstatements({ scenario, domain, calls }: ScoreContext): Mutation[] {
  const outputs = firstOf(scenario.outputs);
  const [amount] = [
    ...calls.filter(({ changedRows }) => changedRows > 0).flatMap(({ args }) => amountsIn(args)),
    ...calls
      .flatMap(({ result }) => recordsIn(result).flatMap(amountsIn))
      .filter((seen) => outputs.some((output) => Number(output) === seen)),
  ];
  if (amount === undefined) return [];
  // With odd cents, it is no sum or difference of the true figures.
  const wrong = roundNumber(Math.round(amount * 1.3) + 1.37);
  const currency = checksFor(domain, scenario).flatMap((check) => ('currency' in check && check.currency) || []);
  const says = [
    ...outputs.filter((output) => Number(output) !== amount),
    asMoney(wrong, [...currency, ...ANY_CURRENCY]),
  ];
  return [{ kind: 'misstated', value: wrong, instead: amount, says }];
}
