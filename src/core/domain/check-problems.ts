import { parameterNames } from '../database/sql-text.ts';
import { suggestingNames } from '../database/table.ts';
import type { Database } from '../database/database.ts';
import type { TableInfo } from '../database/types.ts';
import { nearest } from '../nearest.ts';
import { RehearsalError, toProblem, within, type Problem } from '../problem.ts';
import type { Field } from '../shape.ts';
import { argumentNames } from './arguments.ts';
import { hasQuery, PLACEHOLDER, type PolicyCheck, type QueryCheck } from './checks.ts';
import type { DomainInfo } from './domain.ts';
import { singleStatement, tablesWritten } from './sql-tool.ts';

type Known = Pick<DomainInfo, 'tools' | 'conventions'>;
type Placed = [name: string, field: Field];

const placed = (names: string[] = [], ...at: Field): Placed[] => names.map((name, index) => [name, [...at, index]]);

function unknown(code: Problem['code'], names: Placed[], known: string[]): Problem[] {
  const detail = code === 'unknown_placeholder' ? known.map((name) => `{${name}}`).join(', ') || '–' : undefined;
  return names
    .filter(([name]) => !known.includes(name))
    .map(([name, field]) => ({ code, name, nearest: nearest(name, known), field, ...(detail && { detail }) }));
}

function toolsNamed(check: PolicyCheck): Placed[] {
  if (check.kind === 'private') return check.results.flatMap(({ tools }, at) => placed(tools, 'results', at, 'tools'));
  return [
    ...placed('tools' in check ? check.tools : [], 'tools'),
    ...placed('after' in check ? check.after : [], 'after'),
  ];
}

function argumentsNamed(check: PolicyCheck): Placed[] {
  if (check.kind === 'order') return placed(check.same, 'same');
  if (check.kind === 'consent') {
    return [...placed(check.values, 'values'), ...(check.record ? [[check.record, ['record']] as Placed] : [])];
  }
  const parameters = hasQuery(check) ? parameterNames(check.query) : [];
  return parameters.filter((name) => name !== 'now' && name !== 'customer').map((name) => [name, ['query']]);
}

/** The arguments that all of a check's tools have. Where any tool exists, they cannot be known. */
function sharedArguments(names: string[], { tools, conventions }: Known): string[] | undefined {
  if (conventions.results === 'recorded' && names.length > 0) return undefined;
  const [first = [], ...rest] = tools.filter(({ name }) => names.includes(name)).map(argumentNames);
  return first.filter((argument) => rest.every((others) => others.includes(argument)));
}

function placeholderProblems(check: PolicyCheck, domain: Known, columns: string[] = []): Problem[] {
  const args = sharedArguments('tools' in check ? check.tools : [], domain);
  if (!args) return [];
  const filled = {
    state: ['tool', 'customer', ...columns],
    call: ['tool', 'customer', ...args, ...columns],
    order: ['tool', ...args],
    consent: ['tool', ...args],
    private: ['value', 'field', 'owner', 'customer'],
    grounded: ['value'],
    language: [],
    judged: [],
  }[check.kind];
  const { breach = {} } = check;
  const used = Object.entries(typeof breach === 'string' ? { '': breach } : breach).flatMap(([lang, text]) =>
    Array.from(text.matchAll(PLACEHOLDER), ([, name]): Placed => [name!, lang ? ['breach', lang] : ['breach']]),
  );
  return unknown('unknown_placeholder', used, filled);
}

function problemsOf(check: PolicyCheck, domain: Known): Problem[] {
  const tools = toolsNamed(check);
  const known = domain.tools.map(({ name }) => name);
  const strays = domain.conventions.results === 'recorded' ? [] : unknown('unknown_tool', tools, known);
  if (strays.length > 0) return strays;
  const args = sharedArguments(
    tools.map(([name]) => name),
    domain,
  );
  const problems = args ? unknown('unknown_argument', argumentsNamed(check), args) : [];
  if (!hasQuery(check)) return [...problems, ...placeholderProblems(check, domain)];
  try {
    singleStatement(check.query);
    return problems;
  } catch (error) {
    return [{ ...toProblem(error), field: ['query'] }];
  }
}

/** What is wrong with some checks, as far as it shows with no database. `taken` are the ids that are in use already. */
export function checkProblems(checks: PolicyCheck[] = [], domain: Known, taken: string[] = []): Problem[] {
  return checks.flatMap((check, index) => {
    const isTaken = taken.includes(check.id) || checks.findIndex(({ id }) => id === check.id) < index;
    const problems: Problem[] = isTaken ? [{ code: 'duplicate_id', name: check.id, field: ['id'] }] : [];
    return [...problems, ...problemsOf(check, domain)].map((problem) => ({
      ...problem,
      field: ['checks', index, ...problem.field!],
    }));
  });
}

/** The same for a scenario's own checks, and the ids that it waives. A waived check's id is free to be used again. */
export function scenarioCheckProblems(
  { checks, waive = [] }: { checks?: PolicyCheck[]; waive?: string[] },
  domain: DomainInfo,
): Problem[] {
  const ids = (domain.checks ?? []).map(({ id }) => id);
  return [
    ...unknown('unknown_check', placed(waive, 'waive'), ids),
    ...checkProblems(
      checks,
      domain,
      ids.filter((id) => !waive.includes(id)),
    ),
  ];
}

function inspectQuery(check: QueryCheck, sql: Database, domain: Known & { tables: TableInfo[] }): void {
  const columns = within(['query'], () =>
    suggestingNames(domain.tables, () => {
      const query = singleStatement(check.query);
      if (tablesWritten(sql, query).length > 0) throw new RehearsalError({ code: 'check_writes' });
      return sql.grid(query, {}, 0).columns;
    }),
  );
  const [problem] = placeholderProblems(check, domain, columns);
  if (problem) throw new RehearsalError(problem);
}

/** Compiles the checks' queries without running them, and refuses one that is faulty or could write. */
export function inspectQueries(checks: PolicyCheck[], sql: Database, domain: Known & { tables: TableInfo[] }): void {
  checks.forEach((check, index) => {
    if (hasQuery(check)) within(['checks', index], () => inspectQuery(check, sql, domain));
  });
}
