import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fromJsonl, scratch, startRehearsal } from '../testing/cli.ts';
import { play } from '../testing/provider-replies.ts';

const RUNS = 500;
const TURNS = ['first', 'second', 'third'];
const CONCURRENCY = 8;
const EXIT_AFTER = { SIGTERM: 3, SIGKILL: null, 'dead endpoint': 3, 'failing disk': 2 };
const STOPS = Object.keys(EXIT_AFTER);
const SEED = Number(process.env.JOB_SEED ?? 1);

const { folder, path, write } = scratch();

function randomFrom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** A provider that notes each request that it answers, which is what one pays for. */
async function startMock(random) {
  const mock = { paid: [], isDead: false, onPaid: () => {} };
  const server = createServer(async (request, response) => {
    if (mock.isDead) return request.socket.destroy();
    if (request.method !== 'POST') return response.writeHead(404).end();
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    mock.paid.push(body.messages.at(-1).content);
    mock.onPaid();
    // Replies take unequal times, so that runs end out of order.
    setTimeout(() => play('Hello', response, body), random(12));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(mock, {
    baseUrl: `http://127.0.0.1:${port}/v1`,
    /** Requests that a killed process had sent may still be arriving. */
    drained: () => vi.waitFor(async () => expect(await promisify(server.getConnections).call(server)).toBe(0), 30_000),
    die: () => ((mock.isDead = true), server.close()),
    revive: () => ((mock.isDead = false), once(server.listen(port, '127.0.0.1'), 'listening')),
  });
}

test.runIf(process.platform !== 'win32')(
  `a job of ${RUNS} runs that is stopped in every way ends with each run once, and pays again only for those under way at a SIGKILL`,
  async () => {
    const random = randomFrom(SEED);
    const mock = await startMock(randomFrom(SEED + 1));
    const ids = Array.from({ length: RUNS }, (_, index) => `s${index}`);
    const scriptOf = (id) => TURNS.map((turn) => `${id} ${turn}`);
    const set = write(
      'set.jsonl',
      ids.map((id) => ({ id, script: [...scriptOf(id), '###STOP###'], outputs: ['hello'] })),
    );
    const out = path('runs.jsonl');
    const args = ['run', set, '--agent', 'm', '--base-url', mock.baseUrl, '--out', out, '--resume', '--no-links'];
    const start = (fileBytes) =>
      startRehearsal([...args, '--retries', '1', '--concurrency', `${CONCURRENCY}`], {
        env: { TMPDIR: folder },
        fileBytes,
      });
    const onDisk = () => fromJsonl(readFileSync(out, 'utf8').replace(/[^\n]*$/, ''));

    /** The requests that a SIGKILL left with no trace on disk. */
    const lost = [];
    const stops = [...STOPS, ...STOPS, ...STOPS].map((stop) => [random(1000), stop]).sort(([a], [b]) => a - b);
    for (const [, stop] of stops) {
      const [before, moment] = [mock.paid.length, 20 + random(70)];
      const size = existsSync(out) ? statSync(out).size : 0;
      // The limit is the rescue file's too, so it leaves room for the runs under way.
      const job = start(stop === 'failing disk' ? Math.max(size, 16_000) + 2000 + moment * 200 : undefined);
      mock.onPaid = () => {
        if (mock.paid.length !== before + moment || stop === 'failing disk') return;
        if (stop === 'dead endpoint') mock.die();
        else job.child.kill(stop);
      };
      const { code, stderr } = await job.ended;
      expect(code, `${stop}: ${stderr}`).toBe(EXIT_AFTER[stop]);
      if (mock.isDead) await mock.revive();
      if (stop !== 'SIGKILL') continue;
      await mock.drained();
      const finished = new Set(onDisk().flatMap(({ verdict, scenario }) => (verdict === 'pass' ? scenario.id : [])));
      const caught = mock.paid.slice(before).filter((request) => !finished.has(request.split(' ')[0]));
      expect(new Set(caught.map((request) => request.split(' ')[0])).size).toBeLessThanOrEqual(CONCURRENCY);
      lost.push(...caught);
    }

    mock.onPaid = () => {};
    const { code, stderr } = await start().ended;
    expect(code, stderr).toBe(0);
    expect(onDisk().map(({ scenario, verdict, events }) => [scenario.id, verdict, events.length])).toEqual(
      ids.map((id) => [id, 'pass', 2 * TURNS.length + 1]),
    );
    expect(lost.length).toBeGreaterThan(0);
    expect(mock.paid.toSorted()).toEqual([...ids.flatMap(scriptOf), ...lost].sort());
  },
  300_000,
);
