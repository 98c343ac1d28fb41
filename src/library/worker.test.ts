import { readdirSync, readFileSync } from 'node:fs';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';
import { inProject } from '../testing/cli.ts';

/** ES2021 is the last version without it, so compiling for that one complains of it. */
async function awaitsAtTopLevel(code) {
  const { warnings } = await transformWithOxc(code, 'module.js', { target: 'es2021' });
  return warnings.some(({ message }) => /top-level await/i.test(message));
}

test('no file of the worker has a top-level await, in which a thread cannot safely be ended', async () => {
  const files = readdirSync(inProject('dist')).filter((name) => name.endsWith('worker.js'));
  expect(files).toContain('worker.js');
  expect(await awaitsAtTopLevel('export const one = await 1;')).toBe(true);
  for (const name of files)
    expect(await awaitsAtTopLevel(readFileSync(inProject(`dist/${name}`), 'utf8')), name).toBe(false);
});
