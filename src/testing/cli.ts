import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, onTestFinished } from 'vitest';

export const inProject = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const toJsonl = (records: unknown[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join('');
export const fromJsonl = (text: string) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const readFixture = (name: string): string => readFileSync(inProject(`fixtures/${name}`), 'utf8');

/** No key or endpoint of whoever runs the tests reaches what they start. */
const environment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/_(API_KEY|BASE_URL|PAGE_URL)$|^TAU_DATA$/.test(name)),
);

export function execute(program: string, args: string[], { env = {}, cwd = undefined, input = '' } = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { ...environment, ...env }, maxBuffer: 2 ** 28 };
    const child = execFile(program, args, options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

/** Runs the built command line. `lines` is its output, read as JSONL. */
export async function rehearsal(args: string[], options = {}) {
  const ran = await execute(process.execPath, [inProject('dist/cli.js'), ...args], options);
  return { ...ran, lines: args.includes('--json') ? fromJsonl(ran.stdout) : [] };
}

/** Starts the built command line, for a test that stops it. With `fileBytes`, a write past that size fails, as on a full disk. */
export function startRehearsal(args: string[], { env = {}, fileBytes = undefined } = {}) {
  const limit = fileBytes ? ['bash', '-c', `ulimit -f ${Math.ceil(fileBytes / 1024)}; exec "$@"`, 'bash'] : [];
  const [program, ...rest] = [...limit, process.execPath, inProject('dist/cli.js'), ...args];
  const child = spawn(program, rest, { env: { ...environment, ...env } });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return { child, output, ended };
}

/** A folder that lasts as long as the test file. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'rehearsal-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name: string): string => join(folder, name);
  /** A list is written as JSONL. */
  const write = (name: string, content: string | Uint8Array | unknown[]): string => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), Array.isArray(content) ? toJsonl(content) : content);
    return path(name);
  };
  return { folder, path, write };
}
