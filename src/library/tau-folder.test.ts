import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tauFolder } from './tau-folder.ts';

function folderWith(path) {
  const folder = mkdtempSync(join(tmpdir(), 'tau-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), '');
  return folder;
}

test.each([
  ['tau2-telecom-solo', 'data/tau2/domains/telecom/db.toml'],
  ['tau2-airline', 'tau2/domains/airline/db.json'],
  ['tau2-retail', 'retail/policy.md'],
  ['tau2-telecom', 'user_db.toml'],
  ['tau-retail', 'tau_bench/envs/retail/data/orders.json'],
  ['tau-airline', 'airline/users.json'],
])('%s finds %s', async (domain, path) => {
  expect(Object.keys(await tauFolder(folderWith(path))(domain))).toEqual([path.split('/').at(-1)]);
});

test('TAU_DATA names the folder when no option does', async () => {
  vi.stubEnv('TAU_DATA', folderWith('retail/db.json'));
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(Object.keys(await tauFolder()('tau2-retail'))).toEqual(['db.json']);
  expect(Object.keys(await tauFolder(folderWith('retail/policy.md'))('tau2-retail'))).toEqual(['policy.md']);
});
