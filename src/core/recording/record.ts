import { HashScope } from '../database/hash-scope.ts';
import { formatPath } from '../database/path.ts';
import { argumentSchemas, parseArguments, requiredArguments } from '../domain/arguments.ts';
import { writesState, type DomainInfo } from '../domain/domain.ts';
import { sideOf } from '../domain/sides.ts';
import { own, type Json, jsonEqual } from '../json.ts';
import { domainName } from '../domain/versions.ts';
import { currentSettings, isMessage, withMarker, type RunEvent } from '../run/events.ts';
import { fullHistory, type EventOutcome } from '../run/history.ts';
import type { Replayed } from '../run/replayed.ts';
import { signedInOf } from '../run/settings.ts';
import {
  DEFAULT_DOMAIN,
  type Action,
  type ExpectedCall,
  type Scenario,
  type ScriptLine,
} from '../scenario/scenario.ts';
import { gist, isFreeText } from '../strength/gist.ts';
import type { RunView } from '../view/view.ts';
import { keptConduct, type Conduct } from './kept.ts';
import { shownConduct } from './shown.ts';

/** What a run offers to a scenario. Each part can be kept or left. */
export interface Recording {
  base: Scenario;
  script: ScriptLine[];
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

type MadeCall = Required<Pick<Action, 'tool' | 'args'>>;

/** A message's calls that a scenario can repeat, with only the arguments that their tools know. */
function actionsOf(event: RunEvent, outcome: EventOutcome | undefined, { tools }: DomainInfo): MadeCall[] {
  if (!isMessage(event)) return [];
  return (outcome?.calls ?? []).flatMap(({ error, fault }, position) => {
    const { tool, args } = event.calls[position]!;
    const info = tools.find(({ name }) => name === tool);
    const named = Object.entries(parseArguments(args) ?? {}).filter(
      ([name]) => !info || own(argumentSchemas(info), name),
    );
    // A call that met a fault stays, or the fault would fall on the next one.
    return error && !fault ? [] : [{ tool, args: Object.fromEntries(named) }];
  });
}

/** The customer's lines, each with the calls that came before it. Calls that no words followed go with a last line. */
function scriptOf({ run, domain, outcomes }: Replayed, isCutShort: boolean): ScriptLine[] {
  const script: ScriptLine[] = [];
  const done: Action[] = [];
  const add = (say: string): unknown => script.push(done.length > 0 ? { do: done.splice(0), say } : say);
  for (const [index, event] of run.events.entries()) {
    if (event.type !== 'customer' || outcomes[index]?.late) continue;
    if (event.calls.length > 0) done.push(...actionsOf(event, outcomes[index], domain));
    else add(withMarker(event));
  }
  if (isCutShort || done.length > 0) add('###STOP###');
  return script;
}

export function record(replayed: Replayed, view: RunView, pinsFreeText: boolean): Recording {
  const { run, domain, outcomes } = replayed;
  const lines = fullHistory(run.events, outcomes).filter(({ role }) => role === 'customer');
  const said = lines.map(({ text }) => text).join('\n');
  const actions = run.events.flatMap((event, index) => actionsOf(event, outcomes[index], domain));

  const scope = new HashScope(domain.tables, domain.hashIgnore);
  const written = view.delta
    .filter(({ writer, start, now }) => writer && !jsonEqual(start, now))
    .flatMap((row) => leaves(row.path, row.now));
  // Only what the domain itself compares is worth a part of: a reason or a query can be worded in any way.
  const isCompared = (text: string): boolean =>
    written.some(([path, value]) => typeof value === 'string' && value.includes(text) && scope.includesPath(path));

  const freeTexts: string[] = [];
  // What the customer merely looks at is no part of the agent's road.
  const steps = actions.filter((action) => sideOf(domain, action.tool) === 'agent' || writesState(domain, action));
  const calls = steps.map(({ tool, args }): ExpectedCall => {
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
  const {
    title,
    lang = run.settings.lang,
    setup,
    prepare,
    customerTools,
    faults,
    limits,
    scenario: brief,
    tags,
  } = run.scenario;
  const signedIn = signedInOf(currentSettings(run), run.scenario);
  const base: Scenario = {
    id: run.scenario.id,
    title,
    domain: domainName(run.domain) === DEFAULT_DOMAIN ? undefined : domainName(run.domain),
    lang: lang === 'en' ? undefined : lang,
    tags,
    scenario: { instruction: lines[0]?.text, ...brief },
    signedIn,
    setup,
    prepare,
    customerTools,
    assertions: view.scores.assertions?.value === 'C' ? run.scenario.assertions : undefined,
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
    script: scriptOf(replayed, end === 'ENDED' || end === 'ERROR'),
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
