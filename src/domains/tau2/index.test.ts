import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readTauFiles, tau2Dir, tauTitle } from '../../testing/tau.ts';
import { pinnedAs, TAU2_DOMAINS, TAU2_TASK_FILES, TAU_FILES, TAU_FOLDERS } from '../tau/data.ts';
import { tauImage } from '../tau/testing/world.ts';
import { createTau2Domain } from './index.ts';

const HASHES = { 'tau2-airline': '056eb2438fc690de', 'tau2-retail': 'ef477071f46c7f04' };

describe.skipIf(!tau2Dir)(tauTitle("tau2-bench's data", tau2Dir), () => {
  test.each(Object.entries(HASHES))('%s starts from the pinned hash, and offers sample rows', async (name, hash) => {
    const image = await tauImage(name);
    expect(image.hasher.hash(image.state, image.scope())).toBe(hash);
    expect(image.info.samples).toHaveLength(5);
  });

  test.each(TAU2_DOMAINS)('the files and tasks of %s have the listed sizes and hashes', async (name) => {
    for (const file of [...TAU_FILES[name], ...TAU2_TASK_FILES[name]]) {
      const bytes = readFileSync(join(tau2Dir, TAU_FOLDERS[name], file.name));
      expect([bytes.length, await pinnedAs([file], bytes)]).toEqual([file.size, [file]]);
    }
  });

  test('the telecom policy is the one that upstream records, also from a checkout with Windows line ends', async () => {
    const files = readTauFiles('tau2-telecom');
    for (const [name, bytes] of Object.entries(files))
      files[name] = new TextEncoder().encode(new TextDecoder().decode(bytes).replaceAll('\n', '\r\n'));
    const { info } = JSON.parse(readFileSync(join(tau2Dir, 'runs/telecom-1.0.json'), 'utf8'));
    expect((await createTau2Domain('tau2-telecom', files)).policy).toBe(info.environment_info.policy);
  });

  test('an altered file is refused by name, and another domain’s is called missing', async () => {
    const files = readTauFiles('tau2-retail');
    await expect(createTau2Domain('tau2-airline', files)).rejects.toMatchObject({
      problem: { code: 'data_missing', name: 'tau2-airline', detail: 'db.json' },
    });
    files['policy.md'][100] ^= 1;
    await expect(createTau2Domain('tau2-retail', files)).rejects.toMatchObject({
      problem: { code: 'data_altered', name: 'policy.md' },
    });
  });
});
