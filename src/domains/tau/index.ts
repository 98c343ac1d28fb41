import type { Conventions } from '../../core/domain/conventions.ts';
import type { Domain, Tool } from '../../core/domain/domain.ts';
import { AIRLINE } from './airline/index.ts';
import { COMMON_TOOLS } from './common-tools.ts';
import { TAU_POLICY_FILE, verifyTauFiles, type Tau1DomainName, type TauFiles } from './data.ts';
import { TAU_NOW } from './now.ts';
import { loadTable, stateTable } from './records.ts';
import { RETAIL } from './retail/index.ts';

const MAX_AGENT_MESSAGES = 30;

const CONVENTIONS: Conventions = {
  textBesideCalls: 'unheard',
  outputs: 'substring',
  markers: ['STOP'],
  closing: 'at-once',
  terminal: 'always',
  terminalEnd: 'TRANSFER',
  silentTurn: 'passes',
  unfinishedLog: 'EXHAUSTED',
  // A turn takes at least one agent message, so this never ends a run sooner than the limit below.
  maxTurns: MAX_AGENT_MESSAGES,
  agentMessages: { limit: MAX_AGENT_MESSAGES, per: 'run' },
  failingReference: 'warning',
  arguments: 'names',
  errors: 'text',
  foreignLog: 'shown',
  results: 'replayed',
  deciders: ['reward'],
  trajectoryFromReference: true,
};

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
    conventions: CONVENTIONS,
    snapshot: tables.map(stateTable),
    tools: [...tools, ...COMMON_TOOLS],
    toolSql: '',
    populate(sql) {
      for (const table of tables) loadTable(sql, table, textOf(`${table}.json`));
    },
  };
}
