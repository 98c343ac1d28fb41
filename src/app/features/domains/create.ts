import { quoteName } from '../../../core/database/sql-text.ts';
import type { TableInfo } from '../../../core/database/types.ts';
import type { DomainSource, SqlToolSource } from '../../../core/domain/source.ts';
import { toProblem } from '../../../core/problem.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { builtInSource, type SourceName } from '../../../domains/sources.ts';
import { engine } from '../../base/engine/engine.ts';
import { go } from '../../base/routes/route.ts';
import { addDomain, unusedDomainName } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { addSet } from '../../base/storage/scenarios.ts';
import { currentLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';

const LOOKUPS_MADE = 8;

/** Byte 18 of a SQLite file is 2 in WAL mode. */
const usesWal = (database: string): boolean => atob(database.slice(0, 28)).charCodeAt(18) === 2;

/** A built-in domain as the user's own, with a copy of its scenarios. */
export async function copyDomain(name: SourceName): Promise<void> {
  const source = await builtInSource(name);
  const scenarios = await builtInScenarios(name, currentLang());
  const copy = await addDomain(storage, { ...source, id: await unusedDomainName(storage, `my-${name}`) });
  await addSet(
    storage,
    copy.source.id,
    scenarios.map((scenario) => ({ ...scenario, domain: copy.source.id })),
  );
  go(['domains', copy.id]);
}

function lookupTool({ name, key: [key, ...otherKeys] }: TableInfo, position: number): SqlToolSource {
  const select = `FROM ${quoteName(name)} WHERE ${quoteName(key!)} = :key`;
  return {
    name: `get_${/^\w{1,60}$/.test(name) ? name : position + 1}`,
    description: `Look up ${name} by ${key}.`,
    parameters: { type: 'object', properties: { key: { type: ['string', 'integer'] } }, required: ['key'] },
    guards: [{ require: `SELECT 1 ${select}`, error: 'not_found' }],
    result: `SELECT * ${select}`,
    ...(otherKeys.length > 0 && { many: true }),
  };
}

/** Every table that can be state is, and each of the first few gets a lookup to start from. */
export async function domainFromSqlite(fileName: string, database: string): Promise<void> {
  const id = await unusedDomainName(storage, fileName.replace(/\.\w+$/, '').replaceAll('@', '-') || 'database');
  const now = new Date().toISOString().replace(/\.\d+/, '');
  const bare: DomainSource = { id, version: 1, now, snapshot: [], tools: [], database };
  const { tables } = await engine.describe(bare);
  const tools = tables.slice(0, LOOKUPS_MADE).map(lookupTool);
  const withState = async (snapshot: string[]): Promise<DomainSource> => {
    const source = { ...bare, snapshot, tools };
    try {
      await engine.describe(source);
      return source;
    } catch (error) {
      const { name = '' } = toProblem(error);
      const atFault = snapshot.includes(name)
        ? name
        : tables.find((table) => snapshot.includes(table.name) && table.columns.includes(name))?.name;
      // With no table to blame, the editor shows the problem.
      return atFault ? withState(snapshot.filter((table) => table !== atFault)) : source;
    }
  };
  go(['domains', (await addDomain(storage, await withState(tables.map(({ name }) => name)))).id]);
  if (usesWal(database)) notify({ text: domainsMessages[currentLang()].mayHaveWal(fileName), failed: true });
}
