import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Release 0.2.0, which the bulk targets are measured against. */
const COMMIT = '58e1dfa';
const FOLDER = '.bench/release';

/** Builds that release from the repository's history, on today's packages, and gives its folder. */
export function builtRelease(): string {
  if (existsSync(join(FOLDER, 'dist/cli.js'))) return FOLDER;
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('tar', ['-x', '-C', FOLDER], { input: execFileSync('git', ['archive', COMMIT], { maxBuffer: 1e9 }) });
  for (const mode of ['production', 'node']) {
    const build = [resolve('node_modules/vite/bin/vite.js'), 'build', '--mode', mode, '--logLevel', 'error'];
    execFileSync(process.execPath, build, { cwd: FOLDER });
  }
  return FOLDER;
}
