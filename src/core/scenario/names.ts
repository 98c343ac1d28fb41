import { argumentNames } from '../domain/arguments.ts';
import type { DomainInfo, StateReader, TableInfo } from '../domain/domain.ts';
import { isObject } from '../json.ts';
import { nearest } from '../nearest.ts';
import type { Problem } from '../problem.ts';
import type { Field } from '../shape.ts';
import { formatPath, isIndex, parsePath } from '../world/path.ts';
import { isGrouped } from '../world/table.ts';
import type { Scenario } from './scenario.ts';

/** Checks the table and the column that a path names. `columnAt` says which segment is the column. */
function pathProblems(tables: TableInfo[], name: string, field: Field, columnAt?: number): Problem[] {
  const path = parsePath(name);
  if (!path) return [{ code: 'bad_path', name, field }];
  const wrong = (index: number, known: string[]): Problem[] => {
    const right = nearest(path[index]!, known);
    return [{ code: 'unknown_path', name, field, nearest: right && formatPath(path.with(index, right)) }];
  };
  const stateTables = tables.filter(({ state }) => state);
  const table = stateTables.find((candidate) => candidate.name === path[0]);
  if (!table)
    return wrong(
      0,
      stateTables.map((candidate) => candidate.name),
    );
  const intoGroup = columnAt === undefined && isGrouped(table) && path.length > 2;
  if (intoGroup && path[2] === 'length' && path.length === 3) return [];
  if (intoGroup && !isIndex(path[2]!)) {
    const right = table.columns.includes(path[2]!) ? path.toSpliced(2, 0, '0') : [...path.slice(0, 2), 'length'];
    return [{ code: 'unknown_path', name, field, nearest: formatPath(right) }];
  }
  const index = columnAt ?? (intoGroup ? 3 : 2);
  if (path.length <= index || (table.document && columnAt === undefined)) return [];
  if (!table.document && !table.columns.includes(path[index]!)) return wrong(index, table.columns);
  return path.length > index + 1
    ? [{ code: 'unknown_path', name, field, nearest: formatPath(path.slice(0, index + 1)) }]
    : [];
}

/** A path into a row that the state lacks, with the same path in the row whose key is nearest. */
export function missingRow(state: StateReader, path: string[]): Problem {
  const key = nearest(
    path[1]!,
    Array.from(state.rows(path[0]!), ([known]) => known),
  );
  const isOther = key !== undefined && key !== path[1];
  return { code: 'unknown_path', name: formatPath(path), nearest: isOther ? formatPath(path.with(1, key)) : undefined };
}

export function hashIgnoreProblems(tables: TableInfo[], hashIgnore: string[] = []): Problem[] {
  return hashIgnore.flatMap((entry, index) => pathProblems(tables, entry, ['hashIgnore', index], 1));
}

function toolProblems(
  domain: DomainInfo,
  name: string,
  field: Field,
  args: [name: string, field: Field][] = [],
): Problem[] {
  const tool = domain.tools.find((candidate) => candidate.name === name);
  if (!tool)
    return [
      {
        code: 'unknown_tool',
        name,
        field,
        nearest: nearest(
          name,
          domain.tools.map((known) => known.name),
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
  if (domain.rules.results === 'recorded') return [];
  const { expectedTrajectory: trajectory = {}, expectedDbDelta: delta = {} } = scenario;
  const calls = (list: { tool: string; args?: object; args_match?: object }[] = [], ...at: Field): Problem[] =>
    list.flatMap((call, index) => {
      const key = call.args ? 'args' : 'args_match';
      const args = Object.keys(call[key] ?? {}).map((name): [string, Field] => [name, [...at, index, key, name]]);
      return toolProblems(domain, call.tool, [...at, index, 'tool'], args);
    });
  const paths = (byPath: object = {}, ...at: Field): Problem[] =>
    Object.keys(byPath).flatMap((path) => pathProblems(domain.tables, path, [...at, path]));
  const orderRules = (trajectory.calls ?? []).flatMap(({ tool, before = [], same = [] }, index) => {
    const at = ['expectedTrajectory', 'calls', index];
    const shared = same.map((name, position): [string, Field] => [name, [...at, 'same', position]]);
    const own = toolProblems(domain, tool, at, shared).filter(({ code }) => code === 'unknown_argument');
    return [
      ...own,
      ...before.flatMap((later, position) =>
        toolProblems(domain, later, [...at, 'before', position], own.length ? [] : shared),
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
    ...calls(scenario.actions, 'actions'),
    ...calls(scenario.expectedToolCalls, 'expectedToolCalls'),
    ...calls(trajectory.calls, 'expectedTrajectory', 'calls'),
    ...orderRules,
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
  ];
}
