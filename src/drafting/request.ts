import { quoteName } from '../core/database/sql-text.ts';
import type { Engine } from '../core/engine/engine.ts';
import { newRun } from '../core/run/new-run.ts';
import { titleOf } from '../core/scenario/scenario.ts';
import { draftPrompts } from '../messages/draft-prompts.ts';
import { locatedProblemText } from '../messages/problems.ts';
import type { ModelRequest } from '../players/model/model.ts';
import type { Base, Draft } from './draft.ts';
import { faultsOf } from './faults.ts';
import type { Proof } from './proof.ts';

const SEED_LENGTH = 12_000;
const TABLES = 20;
const ROWS = 20;
const TABLE_LENGTH = 4000;
const OLD_SCENARIOS = 150;
const FAULTS = 40;

/** The first rows of each table, for data that the seed does not spell out. */
async function rowsOf(engine: Engine, { source, info }: NonNullable<Proof['loaded']>): Promise<string> {
  const run = newRun({ id: 'rows' }, {}, source);
  const lines: string[] = [];
  for (const { name, rowCount } of info.tables.slice(0, TABLES)) {
    const { columns, values } = await engine.query(run, 0, `SELECT * FROM ${quoteName(name)} LIMIT ${ROWS}`);
    lines.push(
      `${name} (${rowCount}) ${[columns, ...values].map((row) => JSON.stringify(row)).join('\n')}`.slice(
        0,
        TABLE_LENGTH,
      ),
    );
  }
  engine.close(run.id);
  return lines.join('\n\n');
}

/** Each request stands alone: it holds the wish, the draft as it is now, and what is wrong with it. */
export async function requestFor(engine: Engine, draft: Draft, proof: Proof, base?: Base): Promise<ModelRequest> {
  const { database, seed = '', ...shown } = proof.written;
  const isPlain = typeof seed === 'string' && seed.length <= SEED_LENGTH && !/\bselect\b/i.test(seed) && !database;
  const withSeed = isPlain || (!proof.loaded && JSON.stringify(seed).length <= 2 * SEED_LENGTH);
  const text = draftPrompts.request({
    wish: draft.wish,
    lang: draft.lang,
    task: draft.begun ? 'repair' : draft.stage!,
    domain: base || draft.edits.length > 0 ? JSON.stringify({ ...shown, ...(withSeed && { seed }) }) : '',
    rows: !isPlain && proof.loaded ? await rowsOf(engine, proof.loaded) : '',
    old: (base?.scenarios ?? [])
      .slice(0, OLD_SCENARIOS)
      .map((scenario) => `${scenario.id}: ${titleOf(scenario) ?? ''}`),
    written: draft.scenarios.map((scenario) => JSON.stringify(scenario)),
    faults: draft.begun ? faultsOf(draft, proof).slice(0, FAULTS) : [],
    unread: draft.unread && locatedProblemText(draft.unread, 'en'),
  });
  return { prompt: draftPrompts.manual, messages: [{ role: 'customer', text }], temperature: 0, json: true };
}
