import type { Conventions } from '../../core/domain/conventions.ts';
import type { Sql } from '../../core/database/types.ts';
import type { Domain } from '../../core/domain/domain.ts';
import type { JsonObject } from '../../core/json.ts';
import { verifyTauFiles, type Tau2DomainName, type TauFiles } from '../tau/data.ts';
import { stateTable } from '../tau/records.ts';
import { TAU2_AIRLINE } from './airline.ts';
import { TAU2_CONVENTIONS } from './conventions.ts';
import { mergeData } from './merge-data.ts';
import { TAU2_RETAIL } from './retail.ts';
import { TELECOM, TELECOM_SOLO } from './telecom/index.ts';

type Behaviour = 'title' | 'now' | 'tools' | 'routines' | 'assertions' | 'afterCall' | 'status' | 'samples';

export interface Tau2Parts extends Pick<Domain, Behaviour> {
  tables: string[];
  /** What loading gives a record that leaves a field out, by table. */
  defaults?: Record<string, JsonObject>;
  policyFiles: string[];
  populate(sql: Sql, textOf: (file: string) => string): void;
  conventions?: Partial<Conventions>;
}

const PARTS: Record<Tau2DomainName, Tau2Parts> = {
  'tau2-airline': TAU2_AIRLINE,
  'tau2-retail': TAU2_RETAIL,
  'tau2-telecom': TELECOM,
  'tau2-telecom-solo': TELECOM_SOLO,
};

/** One file as it is, or a policy and its manual in upstream's tags. */
function policyOf([main, manual]: string[]): string {
  if (manual === undefined) return main!;
  return `<main_policy>\n${main}\n</main_policy>\n<tech_support_policy>\n${manual}\n</tech_support_policy>`;
}

/** The domain on files that nobody has checked. */
export function assembleTau2Domain(name: Tau2DomainName, textOf: (file: string) => string): Domain {
  const { tables, defaults, policyFiles, populate, conventions, ...parts } = PARTS[name];
  return {
    ...parts,
    routines: [...(parts.routines ?? []), mergeData(tables, defaults)],
    id: name,
    version: 1,
    hashIgnore: [],
    policy: policyOf(policyFiles.map(textOf)),
    personas: [],
    conventions: { ...TAU2_CONVENTIONS, ...conventions },
    snapshot: tables.map(stateTable),
    toolSql: '',
    populate: (sql) => populate(sql, textOf),
  };
}

export async function createTau2Domain(name: Tau2DomainName, files: TauFiles): Promise<Domain> {
  return assembleTau2Domain(name, await verifyTauFiles(name, files));
}
