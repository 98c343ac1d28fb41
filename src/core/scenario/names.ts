import { hashIgnoreProblems, pathProblems } from '../database/path-problems.ts';
import { argumentNames, type Signature } from '../domain/arguments.ts';
import { scenarioCheckProblems } from '../domain/check-problems.ts';
import type { DomainInfo } from '../domain/domain.ts';
import { toolsOf } from '../domain/sides.ts';
import { isObject } from '../json.ts';
import { nearest } from '../nearest.ts';
import type { Problem } from '../problem.ts';
import type { Field } from '../shape.ts';
import { formatPath, parsePath } from '../database/path.ts';
import { isGrouped } from '../database/table.ts';
import type { Scenario } from './scenario.ts';

/** Something that names a tool or an assertion, with arguments. */
type Named = ({ tool: string } | { name: string }) & { args?: object; args_match?: object };

function toolProblems(
  tools: Signature[],
  name: string,
  field: Field,
  args: [name: string, field: Field][] = [],
): Problem[] {
  const tool = tools.find((candidate) => candidate.name === name);
  if (!tool)
    return [
      {
        code: 'unknown_tool',
        name,
        field,
        nearest: nearest(
          name,
          tools.map((known) => known.name),
        ),
      },
    ];
  const known = argumentNames(tool);
  return args
    .filter(([argument]) => !known.includes(argument))
    .map(([argument, at]) => ({
      code: 'unknown_argument',
      name: argument,
      nearest: nearest(argument, known),
      field: at,
    }));
}

/** The tools, arguments, tables and columns that a scenario names and its domain lacks. */
export function unknownNames(scenario: Scenario, domain: DomainInfo): Problem[] {
  if (domain.conventions.results === 'recorded') return scenarioCheckProblems(scenario, domain);
  const { expectedTrajectory: trajectory = {}, expectedDbDelta: delta = {} } = scenario;
  const callsOf = (tools: Signature[], list: Named[] = [], ...at: Field): Problem[] =>
    list.flatMap((call, index) => {
      const key = call.args ? 'args' : 'args_match';
      const args = Object.keys(call[key] ?? {}).map((name): [string, Field] => [name, [...at, index, key, name]]);
      return 'tool' in call
        ? toolProblems(tools, call.tool, [...at, index, 'tool'], args)
        : toolProblems(tools, call.name, [...at, index, 'name'], args);
    });
  const calls = (list: Named[] | undefined, ...at: Field): Problem[] => callsOf(domain.tools, list, ...at);
  const customers = toolsOf(domain, 'customer');
  const paths = (byPath: object = {}, ...at: Field): Problem[] =>
    Object.keys(byPath).flatMap((path) => pathProblems(domain.tables, path, [...at, path]));
  const orderings = (trajectory.calls ?? []).flatMap(({ tool, before = [], same = [] }, index) => {
    const at = ['expectedTrajectory', 'calls', index];
    const shared = same.map((name, position): [string, Field] => [name, [...at, 'same', position]]);
    const own = toolProblems(domain.tools, tool, at, shared).filter(({ code }) => code === 'unknown_argument');
    return [
      ...own,
      ...before.flatMap((later, position) =>
        toolProblems(domain.tools, later, [...at, 'before', position], own.length ? [] : shared),
      ),
    ];
  });
  const setupColumns = Object.entries(scenario.setup ?? {}).flatMap(([path, row]) => {
    const segments = parsePath(path) ?? [];
    const table = domain.tables.find(({ name, state }) => state && name === segments[0]);
    if (!table || isGrouped(table) || segments.length !== 2 || !isObject(row)) return [];
    return Object.keys(row).flatMap((column) =>
      pathProblems(domain.tables, formatPath([...segments, column]), ['setup', path, column]),
    );
  });
  return [
    ...paths(scenario.setup, 'setup'),
    ...setupColumns,
    ...callsOf([...domain.tools, ...(domain.routines ?? [])], scenario.prepare, 'prepare'),
    ...(scenario.customerTools ?? []).flatMap((name, index) => toolProblems(customers, name, ['customerTools', index])),
    ...(scenario.script ?? []).flatMap((line, index) =>
      typeof line === 'string' ? [] : callsOf(customers, line.do, 'script', index, 'do'),
    ),
    ...callsOf(domain.assertions ?? [], scenario.assertions, 'assertions'),
    ...calls(scenario.faults, 'faults'),
    ...calls(scenario.actions, 'actions'),
    ...(scenario.alternatives ?? []).flatMap((actions, index) => calls(actions, 'alternatives', index)),
    ...calls(scenario.expectedToolCalls, 'expectedToolCalls'),
    ...calls(trajectory.calls, 'expectedTrajectory', 'calls'),
    ...orderings,
    ...(trajectory.allowed ?? []).flatMap((name, index) =>
      toolProblems(domain.tools, name, ['expectedTrajectory', 'allowed', index]),
    ),
    ...calls(trajectory.forbidden, 'expectedTrajectory', 'forbidden'),
    ...calls(trajectory.confirm, 'expectedTrajectory', 'confirm'),
    ...paths(delta.changes, 'expectedDbDelta', 'changes'),
    ...paths(delta.forbidden, 'expectedDbDelta', 'forbidden'),
    ...(scenario.forbiddenOutputs ?? []).flatMap((entry, index) =>
      typeof entry === 'object' && 'path' in entry
        ? pathProblems(domain.tables, entry.path, ['forbiddenOutputs', index, 'path'])
        : [],
    ),
    ...hashIgnoreProblems(domain.tables, scenario.hashIgnore),
    ...scenarioCheckProblems(scenario, domain),
  ];
}
