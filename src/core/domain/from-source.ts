import { fromBase64 } from '../base64.ts';
import { splitStatements } from '../database/sql-text.ts';
import type { Sql } from '../database/types.ts';
import { RehearsalError, within } from '../problem.ts';
import { DEFAULT_CONVENTIONS } from './conventions.ts';
import { dataTool } from './data-tool.ts';
import type { Domain } from './domain.ts';
import type { DomainSource } from './source.ts';
import { singleStatement } from './sql-tool.ts';

/** These reach files outside the database, which would outlive one seeding and show in the next. */
const REFUSED_VERBS = ['ATTACH', 'VACUUM'];

function runScript(sql: Sql, script = ''): void {
  const mayBeRefused = new RegExp(REFUSED_VERBS.join('|'), 'i').test(script);
  const refused = mayBeRefused && splitStatements(script).find(({ verb }) => REFUSED_VERBS.includes(verb));
  if (refused) throw new RehearsalError({ code: 'statement_refused', name: refused.verb });
  if (script) sql.script(script);
}

export function domainFromSource(source: DomainSource): Domain {
  const { id, version, title, now, snapshot, judge, checks, status, samples } = source;
  return {
    id,
    version,
    title,
    now,
    snapshot,
    judge,
    checks,
    status,
    samples: samples && within(['samples'], () => singleStatement(samples)),
    hashIgnore: source.hashIgnore ?? [],
    policy: source.policy ?? '',
    personas: source.personas ?? [],
    conventions: DEFAULT_CONVENTIONS,
    tools: source.tools.map((tool, index) => dataTool(tool, ['tools', index])),
    database: source.database ? fromBase64(source.database) : undefined,
    toolSql: JSON.stringify(source.tools),
    populate(sql) {
      within(['schema'], () => runScript(sql, source.schema));
      within(['seed'], () => runScript(sql, source.seed));
    },
  };
}
