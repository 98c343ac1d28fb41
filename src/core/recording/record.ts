import { HashScope } from '../database/hash-scope.ts';
import { formatPath } from '../database/path.ts';
import { argumentSchemas, parseArguments, requiredArguments } from '../domain/arguments.ts';
import { own, type Json, jsonEqual } from '../json.ts';
import { domainName } from '../domain/versions.ts';
import { currentSettings, isMessage, withMarker } from '../run/events.ts';
import { fullHistory } from '../run/history.ts';
import type { Replayed } from '../run/replayed.ts';
import { signedInOf } from '../run/settings.ts';
import { DEFAULT_DOMAIN, type Action, type ExpectedCall, type Scenario } from '../scenario/scenario.ts';
import { gist, isFreeText } from '../strength/gist.ts';
import type { RunView } from '../view/view.ts';
import { keptConduct, type Conduct } from './kept.ts';
import { shownConduct } from './shown.ts';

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
  conduct: Conduct;
}

function leaves(path: string[], value: Json | undefined): [string[], Json | undefined][] {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return children.length > 0 ? children.flatMap(([key, child]) => leaves([...path, key], child)) : [[path, value]];
}

export function record({ run, domain, outcomes }: Replayed, view: RunView, pinsFreeText: boolean): Recording {
  const played = run.events.filter((_, index) => !outcomes[index]?.late);
  const lines = played.flatMap((event) => (event.type === 'customer' ? [event] : []));
  const said = lines.map(({ text }) => text).join('\n');
  const actions = run.events.flatMap((event, index) =>
    (outcomes[index]?.calls ?? []).flatMap(({ error, fault }, position): Required<Omit<Action, 'compare'>>[] => {
      const { tool, args } = isMessage(event) ? event.calls[position]! : { tool: '', args: '' };
      const info = domain.tools.find(({ name }) => name === tool);
      const named = Object.entries(parseArguments(args) ?? {}).filter(
        ([name]) => !info || own(argumentSchemas(info), name),
      );
      // A call that met a fault stays, or the fault would fall on the next one.
      return error && !fault ? [] : [{ tool, args: Object.fromEntries(named) }];
    }),
  );

  const scope = new HashScope(domain.tables, domain.hashIgnore);
  const written = view.delta
    .filter(({ writer, start, now }) => writer && !jsonEqual(start, now))
    .flatMap((row) => leaves(row.path, row.now));
  // Only what the domain itself compares is worth a part of: a reason or a query can be worded in any way.
  const isCompared = (text: string): boolean =>
    written.some(([path, value]) => typeof value === 'string' && value.includes(text) && scope.includesPath(path));

  const freeTexts: string[] = [];
  const calls = actions.map(({ tool, args }): ExpectedCall => {
    const info = domain.tools.find(({ name }) => name === tool);
    const patterns = Object.entries(args).flatMap(([name, value]): [string, Json][] => {
      const isChoice = info && own(argumentSchemas(info), name)?.enum;
      const isOptional = info && !requiredArguments(info).includes(name);
      if (pinsFreeText || typeof value !== 'string' || isChoice || !(isFreeText(value) || isOptional))
        return [[name, value]];
      if (isFreeText(value)) freeTexts.push(value);
      const part = !isOptional && isCompared(value) && gist(value, said);
      return part ? [[name, { $contains: part }]] : [];
    });
    return { tool, ...(patterns.length > 0 && { args_match: Object.fromEntries(patterns) }) };
  });

  const hashIgnore = new Set<string>();
  const changes = new Map<string, Json>();
  for (const [path, value] of written) {
    const hashed = scope.includesPath(path);
    const isFree =
      !pinsFreeText && typeof value === 'string' && (!hashed || freeTexts.some((text) => value.includes(text)));
    const column = scope.columnOf(path);
    if (isFree && hashed && column) hashIgnore.add(formatPath([path[0]!, column]));
    const part = isFree && hashed ? gist(value, said) : undefined;
    if (!isFree || part)
      changes.set(formatPath(path), part ? { $contains: part } : value === undefined ? { $exists: false } : value);
  }

  const { end = 'ENDED', turns } = view;
  const { title, lang = run.settings.lang, setup, faults, limits, scenario: brief, tags } = run.scenario;
  const signedIn = signedInOf(currentSettings(run), run.scenario);
  const script = lines.map(withMarker);
  const base: Scenario = {
    id: run.scenario.id,
    title,
    domain: domainName(run.domain) === DEFAULT_DOMAIN ? undefined : domainName(run.domain),
    lang: lang === 'en' ? undefined : lang,
    tags,
    scenario: { instruction: lines[0]?.text, ...brief },
    signedIn,
    setup,
    faults,
    limits: view.scores.limits?.value === 'I' ? undefined : limits,
    expectedEnd: ['STOP', 'ENDED', 'ERROR'].includes(end) ? undefined : end,
    maxTurns: turns > domain.conventions.maxTurns ? turns : undefined,
  };
  const kept = keptConduct(run.scenario, domain, view);
  const shown = shownConduct({ ...run.scenario, signedIn }, domain, fullHistory(run.events, outcomes));
  const conduct: Conduct = {
    ...kept,
    outputs: [...new Set([...kept.outputs, ...shown.outputs])],
    forbiddenOutputs: [...new Set([...kept.forbiddenOutputs, ...shown.forbiddenOutputs])],
    confirm: [...kept.confirm, ...shown.confirm.filter(({ tool }) => !kept.confirm.some((own) => own.tool === tool))],
  };
  return {
    base,
    conduct,
    script: end === 'ENDED' || end === 'ERROR' ? [...script, '###STOP###'] : script,
    actions: end === 'EXHAUSTED' || end === 'DEAD' || domain.conventions.results === 'recorded' ? undefined : actions,
    calls,
    changes: [...changes],
    hashIgnore: [...hashIgnore],
  };
}

export function scenarioFrom({ base, script, actions, calls, changes, hashIgnore, conduct }: Recording): Scenario {
  const some = <Entry>(list: Entry[]): Entry[] | undefined => (list.length > 0 ? list : undefined);
  const { confirm, forbidden } = conduct;
  const scenario: Scenario = {
    ...base,
    script: some(script),
    actions,
    outputs: some(conduct.outputs),
    forbiddenOutputs: some(conduct.forbiddenOutputs),
    expectedTrajectory: some([...calls, ...confirm, ...forbidden]) && {
      mode: 'subset_ordered',
      calls: some(calls),
      forbidden: some(forbidden),
      confirm: some(confirm),
    },
    expectedDbDelta: some(changes) && { changes: Object.fromEntries(changes) },
    hashIgnore: some(hashIgnore),
    waive: some(conduct.waive),
    checks: some(conduct.checks),
    criteria: some(conduct.criteria),
  };
  return JSON.parse(JSON.stringify(scenario)) as Scenario;
}
