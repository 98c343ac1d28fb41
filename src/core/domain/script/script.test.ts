import { afterEach, describe, expect, test, vi } from 'vitest';
import { wording } from '../../../messages/wording.ts';
import { unguarded } from '../../run/played-call.ts';
import { replayAll } from '../../run/replay.ts';
import { parseShape } from '../../shape.ts';
import { WHOLE } from '../../strength/shares.ts';
import { checkStrength } from '../../strength/strength.ts';
import { executeCall } from '../../world/execute-call.ts';
import { loadImage } from '../../world/image.ts';
import { World } from '../../world/world.ts';
import { domainFromSource } from '../from-source.ts';
import { domainSchema } from '../schema.ts';

const parameters = { type: 'object', properties: { guest: { type: 'string' } } };
const source = (tool: object) => ({
  id: 'hotel',
  version: 1,
  now: '2026-05-01T10:00:00Z',
  snapshot: ['rooms'],
  schema: `CREATE TABLE rooms (id TEXT PRIMARY KEY NOT NULL, guest TEXT); CREATE TABLE rates (price);
    INSERT INTO rooms VALUES ('r1', NULL), ('r2', 'Omar')`,
  tools: [{ name: 'tool', description: '', parameters, ...tool }],
});
const imageOf = (script: string, more = {}) => loadImage(domainFromSource(source({ script, ...more })));
const call = { tool: 'tool', args: '{"guest":"梅"}' };
const once = async (script: string, more = {}) => executeCall(new World(await imageOf(script, more)), call);
const BOOK = `sql.run("UPDATE rooms SET guest = :guest WHERE id = 'r1'", args)`;
const ENDLESS_RECURSION = '() => { const down = () => down() + 1; return down(); }';

afterEach(() => vi.unstubAllEnvs());

describe('a script', () => {
  test('reads and writes, and `state` is as the call found it', async () => {
    const { result, changes } = await once(`(args, { sql, state }) => { ${BOOK};
      return [state.row('rooms', 'r1'), state.rows('rooms').length, sql.rows('SELECT guest FROM rooms', {}, 1)]; };`);
    expect(JSON.parse(result)).toEqual([{ id: 'r1', guest: null }, 2, [{ guest: '梅' }]]);
    expect(changes).toEqual([
      { table: 'rooms', key: 'r1', before: { id: 'r1', guest: null }, value: { id: 'r1', guest: '梅' } },
    ]);
  });

  test.each([
    ['() => "a\\0b"', 'a\0b'],
    ['function named() {} // Nothing.', '{"ok":true}'],
    ['() => null', 'null'],
  ])('%s gives its result', async (script, result) => expect((await once(script)).result).toBe(result));

  test.each([
    ['refuse("full", "No room.")', 'full', 'No room.'],
    ['try { refuse("full", { en: "No room.", zh: "客满。" }) } catch {}', 'full', 'No room.'],
    ['throw new ToolRefusal("no_room")', 'no_room', 'no room'],
    ['\nmissing()', 'script_error', "ReferenceError: 'missing' is not defined (line 2)"],
    ['return Promise.resolve()', 'script_error', 'promise'],
    ['return "x".repeat(2e6)', 'script_error', 'longer than'],
    ['sql.rows("SELECT :a", [1])', 'script_error', 'must be an object'],
    ['state.row("room", "r1")', 'script_error', 'nearest is "rooms"'],
    ['sql.rows("SELECT last_insert" + "_rowid()")', 'script_error', 'spells it out'],
    ['sql.run("COMMIT")', 'sql_error', 'statement_refused'],
    ['sql.run("SELECT 1; PRAGMA foreign_keys = OFF")', 'sql_error', 'statement_refused'],
    ['sql.run("INSERT INTO rates VALUES (1)")', 'sql_error', 'write_outside_state'],
    ['sql.rows("SELECT ?")', 'sql_error', 'parameter_style'],
    [`sql.rows("SELECT date('now', :zone)", { zone: 'localtime' })`, 'sql_error', 'local_time'],
    [`try { sql.run("INSERT OR ROLLBACK INTO rooms VALUES ('r1', 1)") } catch { ${BOOK} }`, 'sql_error', 'UNIQUE'],
  ])('undoes its writes after %s', async (ending, error, message) => {
    const world = new World(await imageOf(`(args, { sql, state, refuse }) => { ${BOOK}; ${ending} }`));
    const outcome = executeCall(world, call);
    expect(outcome).toMatchObject({ error, changes: [] });
    expect(JSON.parse(outcome.result).message).toContain(message);
    expect(world.database.rows(`SELECT guest FROM rooms WHERE id = 'r1'`)).toEqual([{ guest: null }]);
  });

  test('is known to write by its text, or else must say so', async () => {
    const hidden = `(args, { sql }) => sql.run('DEL' + 'ETE FROM rooms')`;
    expect((await imageOf(`(args, { sql }) => ${BOOK}`)).info.tools[0]!.writes).toBe(true);
    expect((await imageOf('() => 1')).info.tools[0]!.writes).toBe(false);
    expect((await once(hidden)).result).toContain('writes');
    expect((await once(hidden, { writes: true })).changes).toHaveLength(2);
  });

  test.each([
    ['() => {\n  1 +* 2 }', { code: 'script_error', line: 2 }],
    ['42', { code: 'not_a_script' }],
    ['async () => 1', { code: 'not_a_script' }],
    ['(() => { for (;;); })()', { code: 'script_steps' }],
  ])('%s is refused when the domain loads', (script, problem) =>
    expect(imageOf(script)).rejects.toMatchObject({ problem: { ...problem, field: ['tools', 0, 'script'] } }),
  );

  test('passes the strength check', async () => {
    const scenario = { id: 'book', script: ['Hello.'], actions: [{ tool: 'tool', args: { guest: 'Mei' } }] };
    const strength = checkStrength(await imageOf(`(args, { sql }) => ${BOOK}`), scenario, wording.en, unguarded, WHOLE);
    expect(strength.errors).toEqual([]);
    expect(strength.mutants.length).toBeGreaterThan(0);
  });
});

describe('the sandbox', () => {
  test('has no network, storage or host object', async () => {
    const names = `fetch XMLHttpRequest WebSocket importScripts postMessage indexedDB localStorage caches navigator self
      window process require std os WebAssembly setTimeout performance host`.split(/\s+/);
    const { result } = await once(`(args, { sql }) => {
      const found = sql.rows.constructor('return globalThis')();
      return [found === globalThis, ${JSON.stringify(names)}.filter((name) => name in found)]; }`);
    expect(JSON.parse(result)).toEqual([true, []]);
  });

  test('keeps nothing between calls', async () => {
    const world = new World(
      await imageOf(`(() => { let calls = 0; return (args, context) => {
        const holders = [globalThis, Object.prototype, context.sql, JSON];
        const seen = holders.map((holder) => holder.mark ?? null);
        for (const holder of holders) holder.mark = new Array(1e5).fill('kept');
        context.state.row('rooms', 'r2').guest += '!';
        return [calls++, ...seen.map(Boolean), context.state.row('rooms', 'r2').guest]; }; })()`),
    );
    for (let turn = 0; turn < 200; turn++)
      expect(executeCall(world, call).result).toBe('[0,false,false,false,false,"Omar"]');
  });

  test('has the domain’s clock, in UTC wherever it runs', async () => {
    vi.stubEnv('TZ', 'Asia/Shanghai');
    const { result } = await once(
      `(args, { now }) => [now, new Date(), new Date().getHours(), new Date(2026, 0, 1), new Date('2026-01-01T00:00')]`,
    );
    const newYear = '2026-01-01T00:00:00.000Z';
    expect(JSON.parse(result)).toEqual(['2026-05-01T10:00:00Z', '2026-05-01T10:00:00.000Z', 10, newYear, newYear]);
  });

  test('draws the same numbers on a lent connection as on a fresh one, and others after a write', async () => {
    const image = await imageOf(
      `(_, { sql }) => { const args = { guest: Math.random() }; ${BOOK}; return args.guest; }`,
    );
    const draws = [undefined, image.pool!, image.pool!].map((pool) => {
      const world = new World(image, pool);
      const drawn = [1, 2].map(() => Number(executeCall(world, call).result));
      world.close();
      return drawn;
    });
    expect(image.pool).toBeDefined();
    expect(draws).toEqual([draws[0], draws[0], draws[0]]);
    expect(new Set(draws[0]!.filter((number) => number >= 0 && number < 1)).size).toBe(2);
  });

  test.each([
    ['for (;;) try { for (;;); } catch {}', 'script_steps'],
    ['for (let n = 0; ; n++) state.row("rooms", n)', 'script_steps'],
    ['const all = []; for (;;) all.push(new Array(1e5).fill(0))', 'script_memory'],
    ['try { new ArrayBuffer(1e8) } catch {}', 'script_memory'],
    ['sql.rows("WITH n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n")', 'script_memory'],
    [`(${ENDLESS_RECURSION})()`, 'script_memory'],
    ['let deep = []; for (let n = 0; n < 1e5; n++) deep = [deep]; return deep', 'script_memory'],
  ])('ends the run in ERROR at %s, and serves the next', async (body, code) => {
    const image = await imageOf(`(args, { sql, state }) => { ${BOOK}; ${body} }`);
    const by = { kind: 'person' as const };
    const replay = replayAll(
      image,
      {},
      [
        { type: 'customer', by, text: 'Hello.', calls: [] },
        { type: 'agent', by, text: '', calls: [call, call] },
      ],
      unguarded,
    );
    expect(replay.flowAt(2)).toMatchObject({ end: 'ERROR', problem: { code, name: 'tool' } });
    expect(replay.stateAt(2)).toBe(image.state);
    expect((await once('() => { const sum = (n) => n && n + sum(n - 1); return sum(100); }')).result).toBe('5050');
  });
});

describe('a canned result', () => {
  test.each([
    [{ sky: 'clear' }, '{"sky":"clear"}'],
    ['Sunny.', 'Sunny.'],
    [false, 'false'],
  ])('%j is what the agent is told', async (returns, result) => {
    const image = await loadImage(domainFromSource(parseShape(domainSchema, source({ returns })).value!));
    expect(executeCall(new World(image), call)).toEqual({ result, changes: [] });
  });

  test.each([
    [{ returns: 1, result: 'SELECT 1' }, 'result'],
    [{ returns: 1, script: '() => 1' }, 'returns'],
    [{ write: [], script: '() => 1' }, 'write'],
  ])('%j is refused', (tool, name) =>
    expect(parseShape(domainSchema, source(tool)).problems).toMatchObject([{ code: 'keys_clash', name }]),
  );
});
