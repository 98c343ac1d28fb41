import type { Domain, Tool } from '../../core/domain/domain.ts';
import { AIRLINE } from './airline/index.ts';
import { COMMON_TOOLS } from './common-tools.ts';
import { TAU_CONVENTIONS } from './conventions.ts';
import { TAU_POLICY_FILE, verifyTauFiles, type Tau1DomainName, type TauFiles } from './data.ts';
import { TAU_NOW } from './now.ts';
import { loadTable, stateTable } from './records.ts';
import { RETAIL } from './retail/index.ts';

interface TauParts extends Pick<Domain, 'title' | 'samples'> {
  tables: string[];
  tools: Tool[];
}

const PARTS: Record<Tau1DomainName, TauParts> = { 'tau-airline': AIRLINE, 'tau-retail': RETAIL };

export async function createTauDomain(name: Tau1DomainName, files: TauFiles): Promise<Domain> {
  const textOf = await verifyTauFiles(name, files);
  const { tables, tools, ...parts } = PARTS[name];
  return {
    ...parts,
    id: name,
    version: 1,
    now: TAU_NOW,
    hashIgnore: [],
    policy: textOf(TAU_POLICY_FILE),
    personas: [],
    conventions: TAU_CONVENTIONS,
    snapshot: tables.map(stateTable),
    tools: [...tools, ...COMMON_TOOLS],
    toolSql: '',
    populate(sql) {
      for (const table of tables) loadTable(sql, table, textOf(`${table}.json`));
    },
  };
}
