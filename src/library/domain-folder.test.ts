import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { loadSqlite } from '../core/database/database.ts';
import { domainFromSource } from '../core/domain/from-source.ts';
import { loadImage } from '../core/world/image.ts';
import { readDomain } from './files.ts';

const folder = mkdtempSync(join(tmpdir(), 'rehearsal-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a database’s FTS5 table is left out, and a log with rows in it is refused', async () => {
  const database = new (await loadSqlite()).Database();
  database.run(`CREATE TABLE pets (id INTEGER PRIMARY KEY); CREATE TABLE words_data (id); PRAGMA writable_schema = ON;
    INSERT INTO sqlite_schema VALUES ('table', 'words', 'words', 0, 'CREATE VIRTUAL TABLE words USING fts5(text)')`);
  writeFileSync(join(folder, 'database.sqlite'), database.export());
  const manifest = { id: 'vet', now: '2026-01-01T00:00:00Z', snapshot: ['pets'], tools: [] };
  writeFileSync(join(folder, 'domain.json'), JSON.stringify(manifest));
  const { info } = await loadImage(domainFromSource(readDomain(folder).value!.source));
  expect(info.tables.map(({ name }) => name)).toEqual(['pets']);

  writeFileSync(join(folder, 'database.sqlite-wal'), 'frames');
  expect(readDomain(folder).problems).toMatchObject([{ code: 'wal_pending' }]);
});
