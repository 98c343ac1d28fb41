import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { newId } from '../../../core/run/events.ts';
import { engine } from '../../../testing/engine.ts';
import { storageNamed } from '../../../testing/storage.ts';
import { loadRun } from './runs.ts';
import { editedStage, stageOf } from './sources.ts';

const { tables } = JSON.parse(readFileSync('fixtures/v1/storage.json', 'utf8'));

function openVersion1(name, stored = tables) {
  return openDB(name, 1, {
    upgrade(db) {
      for (const [table, entries] of Object.entries(stored)) {
        const store = db.createObjectStore(table);
        for (const [key, value] of Object.entries(entries)) store.put(value, key);
      }
    },
  });
}

async function expectWhole(storage, stored = tables) {
  for (const [table, entries] of Object.entries(stored)) {
    const upgraded = await storage.list(table === 'worlds' ? 'domainVersions' : table);
    expect([...upgraded.keys()]).toEqual(Object.keys(entries).sort());
  }
  expect(storage.status.getState().trouble).toBeUndefined();
}

test('each run of version 1 keeps its messages, name, date and hash, and is tied to its domain', async () => {
  const name = newId();
  (await openVersion1(name)).close();
  const storage = storageNamed(name);
  await expectWhole(storage);
  for (const [id, old] of Object.entries(tables.runs)) {
    const { run, origin, sources } = await loadRun(storage, id);
    const [summary, row] = [tables.summaries[id], tables.rows[id]];
    expect(run.events).toMatchObject(old.run.events);
    expect(origin).toBe(summary ? 'own' : 'suite');
    expect(sources.domain).toBe(old.world && 'my-library');
    if (summary) expect([run.name, Date.parse(run.date)]).toEqual([summary.name, summary.updated]);
    const { result } = await engine.score(run);
    expect(result).toMatchObject(row ? { hash: row.hash, verdict: row.verdict } : summary.outcome);
  }
});

test('more runs than one page are all upgraded', async () => {
  const name = newId();
  const [stored] = Object.values(tables.runs);
  const runs = Object.fromEntries(Array.from({ length: 450 }, (_, index) => [`s.${index}`, stored]));
  (await openVersion1(name, { ...tables, runs })).close();
  const upgraded = await storageNamed(name).list('runs');
  expect([...upgraded.values()].filter(({ origin }) => origin === 'suite')).toHaveLength(450);
});

test('an upgrade that fails halfway leaves version 1 as it was, and the next one succeeds', async () => {
  const name = newId();
  (await openVersion1(name)).close();
  const { put } = IDBObjectStore.prototype;
  const failing = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'rows') throw new DOMException('Full', 'QuotaExceededError');
    return put.apply(this, args);
  });
  const first = storageNamed(name);
  await first.list('runs');
  failing.mockRestore();
  expect(first.status.getState().trouble).toBe('failing');

  const old = await openDB(name);
  expect(old.version).toBe(1);
  expect(await old.getAll('runs')).toEqual(Object.values(tables.runs));
  old.close();
  await expectWhole(storageNamed(name));
});

test('an old tab holds the upgrade up, and what it writes meanwhile is upgraded too', async () => {
  const name = newId();
  const old = await openVersion1(name);
  const storage = storageNamed(name);
  const writing = storage.write('nextMoves', [['waited', 1]]);
  await vi.waitFor(() => expect(storage.status.getState().trouble).toBe('blocked'));
  const late = Object.values(tables.runs)[0];
  await old.put('runs', late, 'late');
  old.close();
  await writing;
  await expectWhole(storage, { ...tables, runs: { ...tables.runs, late }, nextMoves: { waited: 1 } });
});

test('a tab gives way to a newer release, and says that it is out of date', async () => {
  const name = newId();
  const storage = storageNamed(name);
  await storage.list('runs');
  (await openDB(name, 99)).close();
  await storage.write('rows', [['a', 1]]);
  expect(storage.status.getState().trouble).toBe('outdated');
  const opened = storageNamed(name);
  await opened.list('runs');
  expect(opened.status.getState().trouble).toBe('outdated');
});

test('a stored scenario stays on the first shop, and a run of it is outdated once it moves to the second', async () => {
  const name = newId();
  const old = { key: 'k', set: 'mine', scenario: { id: 'a' }, revision: 1 };
  (await openVersion1(name, { ...tables, scenarios: { k: old } })).close();
  const storage = storageNamed(name);
  const { sources, ...run } = await stageOf(storage, (await storage.read('scenarios', 'k')).scenario, 'k');
  expect(run.domain).toBe('shop@1');
  expect(await editedStage(storage, { run, sources })).toBeUndefined();
  await storage.write('scenarios', [['k', old]]);
  expect((await editedStage(storage, { run, sources })).domain).toBe('shop@2');
});
