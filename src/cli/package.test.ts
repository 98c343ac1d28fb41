import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { execute, inProject, scratch } from '../testing/cli.ts';
import { startProvider } from '../testing/provider.ts';
import { refundingModel } from '../testing/refunding-model.ts';

const INSTALL_MS = 600_000;
const MOST_BYTES = 35_000_000;
const BLOCK_BYTES = 4096;
const { path, write } = scratch();

async function succeed(cwd, program, ...args) {
  const { code, stdout, stderr } = await execute(program, args, { cwd });
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

/** A repository of the tracked files as they stand. Installing from it builds there, never in this checkout. */
async function repository() {
  const files = (await succeed(inProject(''), 'git', 'ls-files', '-z')).split('\0');
  for (const file of files.filter((name) => name && existsSync(inProject(name))))
    cpSync(inProject(file), path(`repository/${file}`));
  const git = (...args) =>
    succeed(
      path('repository'),
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
      '-c',
      'commit.gpgsign=false',
      ...args,
    );
  await git('init');
  await git('add', '.');
  await git('commit', '--no-verify', '-m', 'Test');
  return `git+${pathToFileURL(path('repository'))}`;
}

/** Packed from a copy with no `prepare` script, so that packing builds nothing. */
async function tarball() {
  const manifest = structuredClone((await import('../../package.json')).default);
  delete manifest.scripts.prepare;
  write('packing/package.json', JSON.stringify(manifest));
  for (const name of manifest.files.filter((file) => existsSync(inProject(file))))
    cpSync(inProject(name), path(`packing/${name}`), { recursive: true });
  return path(`packing/${(await succeed(path('packing'), 'npm', 'pack', '--silent')).trim()}`);
}

describe.each([
  ['a tarball', tarball],
  ['a git URL', repository],
])('installed from %s', (_, source) => {
  const project = path(`from-${source.name}`);

  beforeAll(async () => {
    write(`from-${source.name}/package.json`, '{"private": true, "type": "module"}');
    await succeed(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
  }, INSTALL_MS);

  test('rehearsal serves the page', async () => {
    // Started directly, since ending npx would leave its child running.
    const server = spawn(join(project, 'node_modules/.bin/rehearsal'), ['--port', '0']);
    try {
      const [line] = await once(createInterface(server.stdout), 'line');
      const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
      const index = await fetch(address);
      const [, script] = /<script[^>]* src="([^"]+)"/.exec(await index.text());
      const answer = await fetch(new URL(script, address));
      expect([index.status, answer.status, answer.headers.get('content-type')]).toEqual([
        200,
        200,
        expect.stringContaining('javascript'),
      ]);
    } finally {
      server.kill();
    }
  });

  test('npx rehearsal run scores the set', async () => {
    const output = await succeed(project, 'npx', '--no-install', 'rehearsal', 'run', '--agent', 'careful', '--json');
    expect(output.trim().split('\n')).toHaveLength(100);
  });

  test('it takes 35 MB of disk at most, and brings only zod, which its types need', () => {
    const modules = join(project, 'node_modules');
    const blocks = readdirSync(modules, { recursive: true }).map((name) =>
      Math.ceil(statSync(join(modules, name)).size / BLOCK_BYTES),
    );
    expect(blocks.reduce((sum, count) => sum + count) * BLOCK_BYTES).toBeLessThanOrEqual(MOST_BYTES);
    expect(readdirSync(modules).filter((name) => !name.startsWith('.'))).toEqual(['agent-rehearsal', 'zod']);
  });

  test.each([
    ['dist', ['sql.js', 'openai', 'commander', 'quickjs-emscripten-core']],
    ['dist/web', ['sql.js', 'openai', 'react', 'monaco-editor', 'quickjs-emscripten-core', 'workbox-core']],
  ])('%s has the licences of what it bundles', (folder, names) => {
    const sections = readFileSync(join(project, 'node_modules/agent-rehearsal', folder, 'LICENSES.md'), 'utf8');
    for (const name of names)
      expect(
        sections.split('\n## ').find((section) => section.startsWith(`${name} `)),
        name,
      ).toMatch(/copyright|licensor/i);
  });

  test('a model is reached', async () => {
    const provider = await startProvider({ respond: refundingModel });
    onTestFinished(() => provider.close());
    const { stdout, stderr } = await execute(
      join(project, 'node_modules/.bin/rehearsal'),
      ['run', '--agent', 'gpt-4o', '--id', 'A-01', '--json'],
      { env: { OPENAI_BASE_URL: provider.baseUrl, OPENAI_API_KEY: 'test' } },
    );
    expect(stdout, stderr).toContain('"verdict":"pass"');
  });

  test('a script tool runs', async () => {
    write(
      `from-${source.name}/script.js`,
      `import { runTask } from 'agent-rehearsal';
      const domain = { id: 'sums', version: 1, now: '2026-01-01T00:00:00Z', snapshot: ['t'], policy: 'Add.',
        schema: 'CREATE TABLE t (id INTEGER PRIMARY KEY)',
        tools: [{ name: 'answer', description: 'Answers.', parameters: { type: 'object' }, script: '() => 6 * 7' }] };
      const agent = async ({ call }) => { console.log(await call('answer', {})); return 'Done.'; };
      await runTask({ name: 'sums', domain, dataset: [{ id: 'a', script: ['Hi'], actions: [] }] }, { agent });`,
    );
    expect(await succeed(project, process.execPath, 'script.js')).toBe('42\n');
  });

  test('the library bundles for a browser, with SQLite and none of Node', async () => {
    const input = write(
      `from-${source.name}/page.js`,
      `import * as library from 'agent-rehearsal';
      import url from 'agent-rehearsal/sql-wasm.wasm?url';
      console.log(library, url);`,
    );
    const { output } = await build({
      root: project,
      configFile: false,
      logLevel: 'silent',
      build: { write: false, minify: false, rolldownOptions: { input } },
    });
    expect(output.filter(({ fileName }) => fileName.endsWith('.wasm'))).toHaveLength(2);
    expect(output.flatMap(({ moduleIds = [] }) => moduleIds).filter((id) => id.includes('browser-external'))).toEqual(
      [],
    );
  });

  test('the library imports, with its types', async () => {
    const code = `import { dbHash, runTask, shop } from 'agent-rehearsal';
      const runs = await runTask({ name: shop.id, dataset: [{ id: 'a', script: ['Hi'], actions: [] }] }, { agent: () => 'Hello.' });
      console.log(dbHash({}), runs[0].verdict);
      // @ts-expect-error The types are real: they know that a run has no such field.
      runs[0].nothing;`;
    for (const name of ['use.js', 'use.ts']) write(`from-${source.name}/${name}`, code);
    expect(await succeed(project, process.execPath, 'use.js')).toBe('44136fa355b3678a pass\n');
    await succeed(
      project,
      process.execPath,
      inProject('node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      'use.ts',
    );
  });
});
