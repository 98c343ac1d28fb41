import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser, NO_BROWSER } from './browser.js';

const totals = { passed: 0, failed: 0, skipped: 0 };
const reports = mkdtempSync(join(tmpdir(), 'rehearsal-'));

function run(command, env) {
  console.log(`\n> ${command}`);
  return spawnSync(command, { stdio: 'inherit', shell: true, env: { ...process.env, ...env } }).status === 0;
}

function check(command) {
  const succeeded = run(command);
  if (!succeeded) totals.failed += 1;
  return succeeded;
}

/** A runner that fails outside any test, or leaves no report, counts as one failure. */
function suite(command, env, file, count) {
  const succeeded = run(command, env);
  const { passed, failed, skipped } = existsSync(file)
    ? count(JSON.parse(readFileSync(file, 'utf8')))
    : { passed: 0, failed: 1, skipped: 0 };
  totals.passed += passed;
  totals.failed += Math.max(failed, Number(!succeeded));
  totals.skipped += skipped;
}

check('eslint . --max-warnings 0');
check('prettier --check . --log-level warn');
check('tsc');
check('vite build --mode bench --logLevel warn');
if (check('npm run build --silent')) {
  const unit = join(reports, 'unit.json');
  suite(`vitest run --reporter=default --reporter=json --outputFile.json="${unit}"`, {}, unit, (report) => ({
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests,
  }));
  const browser = join(reports, 'browser.json');
  if (findBrowser()) {
    suite('playwright test --reporter=list,json', { PLAYWRIGHT_JSON_OUTPUT_NAME: browser }, browser, ({ stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected,
      skipped: stats.skipped,
    }));
  } else {
    console.error(NO_BROWSER);
    totals.failed += 1;
  }
}

if (totals.skipped > 0)
  console.log(`\n${totals.skipped} skipped: they need tau-bench's data. Set TAU_DATA and TAU2_DATA to its folders.`);
console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed > 0 ? 1 : 0;
