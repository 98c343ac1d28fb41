import { describe, expect, test } from 'vitest';
import { LIMITS } from '../core/limits.ts';
import { locatedProblemText } from '../messages/problems.ts';
import { toJsonl } from '../testing/cli.ts';
import { engine } from '../testing/engine.ts';
import { importText, LOOKUP, REFUND, smallDomain, transcript } from '../testing/runs.ts';
import { readSingle } from './json-records.ts';

const SET = [
  {
    id: 'a',
    title: '退款 // not a comment',
    actions: [REFUND],
    metadata: JSON.parse('{"__proto__": 1, "snake_key": 2}'),
  },
  { id: 'b', outputs: ['199'] },
];
const pretty = (value) => JSON.stringify(value, null, 2);
const places = ({ problems }) => problems.map(({ code, line }) => `${code} ${line}`);
const ids = ({ scenarios }) => scenarios.map(({ id }) => id).join('');

test.each([
  ['a byte-order mark, CRLF and blank lines', `\ufeff\r\n${toJsonl(SET).replaceAll('\n', '\r\n\r\n')}`],
  ['no last newline', toJsonl(SET).trim()],
  ['an array', pretty(SET)],
  ['pretty objects in a row', SET.map(pretty).join('\n')],
  ['comments and trailing commas', `// Mine\n${pretty(SET).replace(/\n(\s*[}\]])/g, ', /* more */\n$1')} // End`],
])('a file with %s reads like the clean one', async (_, text) => {
  const { scenarios, problems } = await importText(new TextEncoder().encode(text));
  expect([JSON.stringify(scenarios), problems]).toEqual([JSON.stringify(SET), []]);
});

test('bytes that are not UTF-8, and an empty file, are called so', async () => {
  expect((await importText(Buffer.from('\ufeff{"id": "a"}', 'utf16le'))).problems).toEqual([
    { code: 'not_utf8', file: 'file' },
  ]);
  expect((await importText(' // Nothing\n')).problems).toEqual([{ code: 'file_empty', file: 'file' }]);
});

test.each([
  ['a cut line', '{"id": "a"}\n{"id": "x", "tags": [\n{"id": "b"}', 'bad_json 2'],
  ['an open string', '{"id": "a"}\n{"id": "x}\n{"id": "b"}', 'bad_json 2'],
  ['a title line', 'My scenarios\n{"id": "a"}\n{"id": "b"}', 'bad_json 1'],
  ['an indented broken line', '{"id": "a"}\n  {id: "x"}\n{"id": "b"}', 'bad_json 2'],
  ['a broken entry of an array', '[\n  {"id": "a"},\n  {\n    "id" "x"\n  },\n  {"id": "b"}\n]', 'bad_json 4'],
  ['a broken entry of a one-line array', '[{"id": "a"}, {"id": x}, {"id": "b"}]', 'bad_json 1'],
  ['a value that is no record', '{"id": "a"}\n7\n{"id": "b"}', 'unknown_record 2'],
  ['a repeated id', '{"id": "a"}\n{"id": "b"}\n{"id": "a"}', 'duplicate_id 3'],
  ['a line of scores', '{"id": "a"}\n{"id": "x", "verdict": "pass", "scores": {}}\n{"id": "b"}', 'scores_only 2'],
])('%s is reported, and the good records load', async (_, text, place) => {
  const imported = await importText(text);
  expect([ids(imported), places(imported)]).toEqual(['ab', [place]]);
});

describe('a scenario', () => {
  test('is read in either spelling and any letter case, with its data as typed', async () => {
    const { scenarios } = await importText(
      '{"id": 7, "expected_end": "transfer", "expected_trajectory": {"mode": "STRICT", "calls": [{"tool": "get_order", "argsMatch": {"order_id": "o_1"}}]}}',
    );
    const calls = [{ tool: 'get_order', args_match: { order_id: 'o_1' } }];
    expect(scenarios).toEqual([{ id: '7', expectedEnd: 'TRANSFER', expectedTrajectory: { mode: 'strict', calls } }]);
  });

  const expecting = (call) => ({ expectedTrajectory: { calls: [{ tool: 'get_order', ...call }] } });
  test.each([
    ['unknown_key', 'outputs', { output: ['x'] }],
    ['unknown_key', 'args_match', expecting({ args_mach: {} })],
    ['unknown_key', '$gte', expecting({ args_match: { order_id: { $gtee: 1 } } })],
    ['bad_value', 'subset', { expectedTrajectory: { mode: 'subst' } }],
    ['unknown_tool', 'get_order', { actions: [{ tool: 'get_orders' }] }],
    ['unknown_tool', 'refund_order', expecting({ before: ['refund_ordr'] })],
    ['unknown_argument', 'order_id', expecting({ args_match: { orderId: 'x' } })],
    ['unknown_argument', 'order_id', expecting({ before: ['refund_order'], same: ['order'] })],
    ['unknown_path', 'orders.o_1.status', { expectedDbDelta: { forbidden: { 'order.o_1.status': 1 } } }],
    ['unknown_path', 'notes.o_1.0.note', { expectedDbDelta: { changes: { 'notes.o_1.note': 1 } } }],
    ['unknown_path', 'users.u_001.phone', { forbiddenOutputs: [{ path: 'users.u_001.fone' }] }],
    ['unknown_path', 'orders.status', { hashIgnore: ['orders.state'] }],
    ['unknown_domain', 'shop', { domain: 'shoop' }],
  ])('with a typo gets %s, and the name %s', async (code, nearest, fault) => {
    expect(await importText(JSON.stringify({ id: 'x', ...fault }))).toMatchObject({
      scenarios: [],
      problems: [{ code, nearest }],
    });
  });

  test('has its problem named with file, line and field', async () => {
    const { problems } = await importText(`\n${pretty({ id: 'x', actions: [{ tool: 'get_ordr' }] })}`);
    expect(locatedProblemText(problems[0], 'en')).toBe(
      'file, line 6, actions[0].tool: The domain has no tool `get_ordr`. Did you mean `get_order`?',
    );
  });
});

test('a domain whose clock names no zone is shown how to write one', async () => {
  const { problems } = await importText(JSON.stringify(smallDomain({}, { now: '2026-05-01 10:00:00' })));
  expect(locatedProblemText(problems[0], 'en')).toMatch(/now: .*allowed: 2026-05-01T10:00:00Z/);
});

describe('a transcript', () => {
  const user = { role: 'user', content: 'Hi' };
  const named = (name, id) => ({ id, function: { name, arguments: '{}' } });
  const read = (messages, extra = {}) =>
    importText(JSON.stringify({ scenario: { id: 'x', domain: 'none' }, messages, ...extra }));
  const callsOf = async (messages) =>
    (await read(messages)).runs[0].events.flatMap(({ calls = [] }) =>
      calls.map(({ tool, recorded }) => `${tool} ${recorded}`),
    );

  test('gives results to calls by position when ids are reused', async () => {
    const calling = { role: 'assistant', tool_calls: [named('a', 'same'), named('b', 'same')] };
    const result = (content) => ({ role: 'tool', tool_call_id: 'same', content });
    expect(await callsOf([user, calling, result('1'), calling, result('2'), result('3')])).toEqual([
      'a 1',
      'b undefined',
      'a 2',
      'b 3',
    ]);
  });

  test('may use the older function_call', async () => {
    expect(
      await callsOf([
        user,
        { role: 'assistant', function_call: named('a').function },
        { role: 'function', content: '1' },
      ]),
    ).toEqual(['a 1']);
  });

  test('with a block that may be a call, or a mistyped role or trial, is refused and not misread', async () => {
    const foreign = { role: 'assistant', content: [{ type: 'tool_usage', name: 'a', input: {} }] };
    expect((await read([user, foreign])).problems).toMatchObject([
      { code: 'unknown_part', field: ['messages', 1, 'content', 0] },
    ]);
    expect((await read([{ role: 'asistant' }])).problems).toMatchObject([{ code: 'bad_value', nearest: 'assistant' }]);
    expect((await read([user], { trial: 'first' })).problems).toMatchObject([{ code: 'wrong_type', field: ['trial'] }]);
    expect((await read([user], { trial: '2' })).runs[0].trial).toBe(2);
  });

  test('names a built-in scenario, or one of its own file, whose domain may be there too', async () => {
    const own = { id: 'own', domain: 'small', expectedDbDelta: { changes: { 'items.a.value': 1 } } };
    const imported = await importText(
      toJsonl([smallDomain(), own, transcript('own'), transcript('L2-029', [LOOKUP]), transcript('L2-O29')]),
    );
    const results = await Promise.all(imported.runs.map((run) => engine.score(run)));
    expect(results.map(({ result }) => result.verdict)).toEqual(['pass', 'fail']);
    expect(imported.problems).toMatchObject([{ code: 'unknown_scenario', line: 5 }]);
  });
});

describe('limits', () => {
  const codes = async (content) => (await importText(content)).problems.map(({ code }) => code);

  test('JSON nests 100 deep, and no deeper', async () => {
    const nested = (depth) => `{"id": "a", "metadata": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
    expect(await codes(nested(100))).toEqual([]);
    expect(await codes(`[${nested(99)}]`)).toEqual([]);
    for (const text of [nested(101), `[${nested(100)}]`, nested(1e5), `${nested(1e5)} // Comment`])
      expect(await codes(text)).toEqual(['too_deep']);
  });

  test('a run has 5,000 messages, and no more', async () => {
    const log = (messages) => JSON.stringify(transcript({ id: 'x', actions: [] }, Array(messages - 3).fill(LOOKUP)));
    const unended = { scenario: { id: 'x', actions: [] }, messages: JSON.parse(log(5001)).messages.slice(0, -1) };
    const { runs } = await importText(`${log(5000)}\n${JSON.stringify(unended)}`);
    expect(runs.map(({ events }) => events.length)).toEqual([5000, 5001]);
    for (const run of runs) expect((await engine.score(run)).result.verdict).toBe('pass');
    expect(await codes(log(5001))).toEqual(['too_many_events']);
  });

  test('a file has 200 MB, and no more', async () => {
    const bytes = Buffer.alloc(LIMITS.fileBytes + 1, ' ');
    bytes.write('{"id": "a"}\n');
    expect(await codes(bytes.subarray(0, -1))).toEqual([]);
    expect(await codes(bytes)).toEqual(['file_too_large']);
  });

  test('a record with countless faults spoils no other', async () => {
    const imported = await importText(toJsonl([{ id: 'x', tags: Array(200_000).fill(1) }, { id: 'a' }]));
    expect([ids(imported), imported.problems[0].line]).toEqual(['a', 1]);
  });
});

describe('a key that is written twice would turn a check off', () => {
  const twice = '{"id": "x", "expectedDbDelta": {"changes": {\n"notes.o_1.length": 1, "notes.o_1.length": 0}}}';

  test.each([
    ['objects in a row', `{"id": "a"}\n${twice}\n{"id": "b"}`],
    ['an array', `[{"id": "a"},\n${twice},\n{"id": "b"}]`],
  ])('so its scenario is refused, in %s', async (_, text) => {
    const imported = await importText(text);
    expect([ids(imported), places(imported)]).toEqual(['ab', ['duplicate_key 3']]);
    expect(imported.problems[0].field).toEqual(['expectedDbDelta', 'changes', 'notes.o_1.length']);
  });

  test('so is a domain, and a text in an editor', async () => {
    const { domains, problems } = await importText(
      '{"id": "d", "now": "2026-01-01T00:00:00Z", "snapshot": [], "tools": [], "tools": []}',
    );
    expect([domains, problems]).toMatchObject([[], [{ code: 'duplicate_key', name: 'tools' }]]);
    expect(() => readSingle(twice)).toThrow('duplicate_key: notes.o_1.length');
  });

  test('one key in two objects is no repeat', async () => {
    expect(places(await importText('{"id": "a", "metadata": [{"id": 1}, {"id": 1, "0": [0, 0]}]}'))).toEqual([]);
  });
});

test.each([
  ['2026-05-01 10:00:00Z', '2026-05-01T10:00:00Z'],
  ['2026-05-01T18:00:00+0800', '2026-05-01T18:00:00+08:00'],
  ['2026-05-01 10:00:00', undefined],
])('a domain’s `now` of %s reads as %s', async (now, expected) => {
  const { domains, problems } = await importText(JSON.stringify({ id: 'd', now, snapshot: [], tools: [] }));
  expect([domains[0]?.now, problems.length]).toEqual([expected, Number(!expected)]);
});

describe('a file that comes in chunks', () => {
  async function* chunked(text, size) {
    const bytes = Buffer.from(text);
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const outline = ({ scenarios, problems }) => [scenarios.map(({ id }) => id), problems];

  test.each([
    '\ufeff{"id": "甲"}\r\n\r\n{"id": "b", "tags": 1}\r\n{"id": "c"\r\n{"id": "d"}\r\n',
    '{\n  "id": "a"\n}\n{\n  "id": "b",\n  "tags": 1\n}\n[{"id": "c"}]',
    '[\n{"id": "a"}\n{"id": "b"}\n]',
    '',
  ])('reads as the whole does, wherever it is cut (%#)', async (text) => {
    const whole = outline(await importText(Buffer.from(text)));
    for (const size of [1, 2, 7, 13, 1000])
      expect(outline(await importText({ chunks: chunked(text, size) }))).toEqual(whole);
  });

  test('has the size limit for each record, and goes on after one that is past it', async () => {
    const megabyte = Buffer.alloc(2 ** 20, ' ');
    async function* file() {
      for (const [id, megabytes] of Object.entries({ a: 1, b: 201, c: 1 })) {
        yield Buffer.from(`{"id": "${id}"`);
        for (let left = megabytes; left > 0; left--) yield megabyte;
        yield Buffer.from('}\n');
      }
    }
    expect(outline(await importText({ chunks: file() }))).toEqual([
      ['a', 'c'],
      [{ code: 'file_too_large', file: 'file', line: 2 }],
    ]);
  });

  test('loses only its last line when that is torn within a character', async () => {
    const torn = Buffer.from('{"id": "a"}\n{"id": "甲').subarray(0, -1);
    expect(outline(await importText({ chunks: chunked(torn, 1000) }))).toMatchObject([
      ['a'],
      [{ code: 'bad_json', line: 2 }],
    ]);
  });
});
