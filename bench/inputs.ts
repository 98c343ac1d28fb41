import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { DomainSource } from '../src/core/domain/source.ts';
import type { Run, RunEvent } from '../src/core/run/events.ts';
import { newRun } from '../src/core/run/new-run.ts';
import { callOf } from '../src/core/scenario/scenario.ts';
import { builtInScenarios } from '../src/domains/sets.ts';
import { shopSource } from '../src/domains/shop/source.ts';

export const scratch = mkdtempSync(join(tmpdir(), 'rehearsal-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function scratchFile(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Runs a checkout's built command, and gives what it printed. */
export function cliOf(checkout: string, ...args: string[]): Promise<string> {
  const command = [join(checkout, 'dist/cli.js'), ...args];
  return text(spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'ignore'] }).stdout);
}

export const cli = (...args: string[]): Promise<string> => cliOf('.', ...args);

export const scenarios = await builtInScenarios();
export const overRefund = scenarios.find(({ id }) => id === 'L2-029')!;

const NINE = 'WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 9)';

/** The shop with ten times its users and orders. */
export const largeShop: DomainSource = {
  ...shopSource,
  id: 'large-shop',
  seed: `${shopSource.seed};
    ${NINE} INSERT INTO users SELECT id || '_' || n, name, phone, email, level FROM users, copies;
    ${NINE} INSERT INTO orders SELECT id || '_' || n, user_id || '_' || n, sku, quantity, total_amount, status,
      shipping_address, created_at, refund_amount, close_reason FROM orders, copies`,
};

/** A conversation of this many events: questions, lookups, notes and replies in Markdown. */
export function longRun(length: number): Run {
  const by = { kind: 'model', name: 'gpt-4o-mini' } as const;
  const eventAt = (index: number): RunEvent => {
    const order_id = ['o_99812', 'o_88123', 'o_77104', 'o_66321', 'o_55013'][index % 5]!;
    if (index % 4 === 0)
      return { type: 'customer', by, calls: [], text: `What about ${order_id}? This is question ${index}.` };
    if (index % 4 === 3)
      return {
        type: 'agent',
        by,
        calls: [],
        text: `Here is **${order_id}**:\n\n- It is paid.\n- Note ${index} was added.`,
      };
    const action =
      index % 4 === 1
        ? { tool: 'get_order', args: { order_id } }
        : { tool: 'add_note', args: { order_id, note: `Note ${index}` } };
    return { type: 'agent', by, text: '', calls: [callOf(action)] };
  };
  const run = newRun({ ...overRefund, maxTurns: length }, { agent: by }, 'shop@2');
  return { ...run, events: Array.from({ length }, (_, index) => eventAt(index)) };
}
