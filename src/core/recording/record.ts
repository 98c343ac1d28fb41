import { HashScope } from '../database/hash-scope.ts';
import { formatPath } from '../database/path.ts';
import { argumentSchemas, parseArguments, requiredArguments } from '../domain/arguments.ts';
import { own, type Json, jsonEqual } from '../json.ts';
import { isMessage, withMarker } from '../run/events.ts';
import type { Replayed } from '../run/replayed.ts';
import { DEFAULT_DOMAIN, type Action, type ExpectedCall, type Scenario } from '../scenario/scenario.ts';
import type { RunView } from '../view/view.ts';

/** What a run offers to a scenario. Each part can be kept or left. */
export interface Recording {
  base: Scenario;
  script: string[];
  /** Absent where no run that ended so can earn the reward. */
  actions?: Action[];
  calls: ExpectedCall[];
  changes: [path: string, pattern: Json][];
  /** The columns that received free text. */
  hashIgnore: string[];
}

const LOOKS_FREE = /\s|[^\x20-\x7e]/;

/** The most telling part of some text that the customer also said: any good agent would keep that. */
function gist(text: string, said: string): string | undefined {
  const clauses = text.split(/[,;，。；、]|\.\s/).map((clause) => clause.trim());
  const words = text.match(/[\p{L}\p{N}]{4,}/gu) ?? [];
  const parts = [...clauses.filter((clause) => clause.length > 1 && clause.length <= 30), ...words];
  return parts.sort((a, b) => b.length - a.length).find((part) => said.includes(part.toLowerCase()));
}

function leaves(path: string[], value: Json | undefined): [string[], Json | undefined][] {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return children.length > 0 ? children.flatMap(([key, child]) => leaves([...path, key], child)) : [[path, value]];
}

export function record({ run, domain, outcomes }: Replayed, view: RunView, pinsFreeText: boolean): Recording {
  const played = run.events.filter((_, index) => !outcomes[index]?.late);
  const lines = played.flatMap((event) => (event.type === 'customer' ? [event] : []));
  const said = lines.map(({ text }) => text.toLowerCase()).join('\n');
  const actions = run.events.flatMap((event, index) =>
    (outcomes[index]?.calls ?? []).flatMap(({ error }, position): Required<Action>[] => {
      const { tool, args } = isMessage(event) ? event.calls[position]! : { tool: '', args: '' };
      const info = domain.tools.find(({ name }) => name === tool);
      const named = Object.entries(parseArguments(args) ?? {}).filter(
        ([name]) => !info || own(argumentSchemas(info), name),
      );
      return error ? [] : [{ tool, args: Object.fromEntries(named) }];
    }),
  );

  const freeTexts: string[] = [];
  const calls = actions.map(({ tool, args }): ExpectedCall => {
    const info = domain.tools.find(({ name }) => name === tool);
    const patterns = Object.entries(args).flatMap(([name, value]): [string, Json][] => {
      const isChoice = info && own(argumentSchemas(info), name)?.enum;
      const isOptional = info && !requiredArguments(info).includes(name);
      if (pinsFreeText || typeof value !== 'string' || isChoice || !(LOOKS_FREE.test(value) || isOptional))
        return [[name, value]];
      if (LOOKS_FREE.test(value)) freeTexts.push(value);
      const part = !isOptional && gist(value, said);
      return part ? [[name, { $contains: part }]] : [];
    });
    return { tool, ...(patterns.length > 0 && { args_match: Object.fromEntries(patterns) }) };
  });

  const scope = new HashScope(domain.tables, domain.hashIgnore);
  const hashIgnore = new Set<string>();
  const changed = view.delta.filter(({ writer, start, now }) => writer && !jsonEqual(start, now));
  const changes = new Map<string, Json>();
  for (const [path, value] of changed.flatMap((row) => leaves(row.path, row.now))) {
    const hashed = scope.includesPath(path);
    const isFree =
      !pinsFreeText && typeof value === 'string' && (!hashed || freeTexts.some((text) => value.includes(text)));
    const column = scope.columnOf(path);
    if (isFree && hashed && column) hashIgnore.add(formatPath([path[0]!, column]));
    const part = isFree ? gist(value, said) : undefined;
    if (!isFree || part)
      changes.set(formatPath(path), part ? { $contains: part } : value === undefined ? { $exists: false } : value);
  }

  const { end = 'ENDED', turns } = view;
  const { title, lang = run.settings.lang, setup, scenario: brief, tags } = run.scenario;
  const script = lines.map(withMarker);
  const base: Scenario = {
    id: run.scenario.id,
    title,
    domain: domain.id === DEFAULT_DOMAIN ? undefined : domain.id,
    lang: lang === 'en' ? undefined : lang,
    tags,
    scenario: { instruction: lines[0]?.text, ...brief },
    setup,
    expectedEnd: ['STOP', 'ENDED', 'ERROR'].includes(end) ? undefined : end,
    maxTurns: turns > domain.conventions.maxTurns ? turns : undefined,
  };
  return {
    base,
    script: end === 'ENDED' || end === 'ERROR' ? [...script, '###STOP###'] : script,
    actions: end === 'EXHAUSTED' || end === 'DEAD' || domain.conventions.results === 'recorded' ? undefined : actions,
    calls,
    changes: [...changes],
    hashIgnore: [...hashIgnore],
  };
}

export function scenarioFrom({ base, script, actions, calls, changes, hashIgnore }: Recording): Scenario {
  const scenario: Scenario = {
    ...base,
    script: script.length > 0 ? script : undefined,
    actions,
    expectedTrajectory: calls.length > 0 ? { mode: 'subset_ordered', calls } : undefined,
    expectedDbDelta: changes.length > 0 ? { changes: Object.fromEntries(changes) } : undefined,
    hashIgnore: hashIgnore.length > 0 ? hashIgnore : undefined,
  };
  return JSON.parse(JSON.stringify(scenario)) as Scenario;
}
