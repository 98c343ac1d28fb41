import { describe, expect, test, vi } from 'vitest';
import { groupBy } from '../../core/group.ts';
import { scenarioFields } from '../../core/scenario/schema.ts';
import { builtInScenarios } from '../../domains/sets.ts';
import { toJsonl } from '../../testing/cli.ts';
import { engine } from '../../testing/engine.ts';
import { importText, smallDomain, transcript } from '../../testing/runs.ts';
import { parseFile } from './parse.ts';
import { resolveEntries } from './resolve.ts';
import { FORMATS } from './table.ts';

const contextOf = () => ({
  resolveDomain: vi.fn((name) => name),
  describe: vi.fn((domain) => engine.describe(domain)),
  knownScenarios: vi.fn(() => builtInScenarios()),
});

describe('the two halves', () => {
  const records = [
    smallDomain(),
    { id: 'own', domain: 'small', title: 'A "quoted" ], and a \\' },
    { id: 'faulty', actions: [{ tool: 'get_ordr' }] },
    transcript('own'),
    transcript('A-01'),
    transcript('A-02'),
    transcript({ id: 'inline', actions: [{ tool: 'refund_ordr' }] }),
  ];

  test.each([
    ['a record a line', toJsonl(records)],
    ['an indented array', JSON.stringify(records, null, 2)],
    ['an array with a comment', `// Mine\r\n${JSON.stringify(records, null, 2).replaceAll('\n', '\r\n')}`],
  ])('entries of %s cross a thread one by one, and later problems still have their lines', async (_, text) => {
    async function* crossing() {
      for (const entry of parseFile(text)) yield structuredClone(entry);
    }
    const { runs, problems } = await resolveEntries('file', crossing(), contextOf());
    const lineWith = (word) => text.split('\n').findIndex((line) => line.includes(word)) + 1;
    expect(runs.map(({ scenario }) => scenario.id)).toEqual(['own', 'A-01', 'A-02']);
    expect(problems).toMatchObject(
      ['get_ordr', 'refund_ordr'].map((name) => ({ code: 'unknown_tool', name, file: 'file', line: lineWith(name) })),
    );
  });

  test('each domain, and the known scenarios, are asked for once', async () => {
    const context = contextOf();
    await resolveEntries('file', parseFile(toJsonl(records)), context);
    expect(context.resolveDomain.mock.calls).toEqual([['shop']]);
    expect(context.describe).toHaveBeenCalledTimes(2);
    expect(context.knownScenarios).toHaveBeenCalledTimes(1);
  });
});

test('a format may gather an item from records far apart, and the file keeps its order', () => {
  const spans = {
    detect: (value) => 'trace' in value,
    read: (records) =>
      [...groupBy(records, ({ value }) => value.trace).values()].map((group) => ({
        record: group[0],
        item: { kind: 'log', events: group.map(({ value }) => value.say) },
      })),
  };
  const text = toJsonl([{ trace: 'a', say: 1 }, { id: 'between' }, { trace: 'b', say: 2 }, { trace: 'a', say: 3 }]);
  expect(parseFile(text, [spans, ...FORMATS]).map(({ item }) => item.events ?? item.id)).toEqual([
    [1, 3],
    'between',
    [2],
  ]);
});

test('a format that throws spoils no other', () => {
  const broken = { detect: (value) => 'trace' in value, read: () => JSON.parse('{') };
  expect(parseFile(toJsonl([{ trace: 'a' }, { id: 'kept' }]), [broken, ...FORMATS])).toMatchObject([
    { item: { id: 'kept' } },
    { problems: [{ code: 'unexpected' }] },
  ]);
});

test.each([
  {},
  { contents: [] },
  { id: 'chat', conversations: [] },
  { id: 'session', appName: 'shop', userId: 'u', state: {}, events: [] },
  { id: 'example', inputs: {}, outputs: {}, metadata: {} },
  { version: 2, eval: {}, samples: [] },
])('%j matches no format, and is not read as a scenario', async (record) => {
  expect(await importText(`\n${JSON.stringify(record)}`)).toMatchObject({
    scenarioRecords: [],
    problems: [{ code: 'unknown_format', line: 2 }],
  });
});

test.each(Object.keys(scenarioFields))('a scenario with a typo in `%s` is still a scenario', async (key) => {
  for (const typo of [key.slice(0, -1), `${key}s`, key[1] + key[0] + key.slice(2), key.toUpperCase()]) {
    const { problems } = await importText(JSON.stringify({ ...(key !== 'id' && { id: 'x' }), [typo]: 'x' }));
    expect(problems).toContainEqual(expect.objectContaining({ code: 'unknown_key', name: typo }));
  }
});

test('a scenario with a key that is no typo is told so', async () => {
  const { problems } = await importText('{"id": "x", "script": ["Hi"], "description": "Mine", "owner": "me"}');
  expect(problems.map(({ code, name }) => `${code} ${name}`)).toEqual(['unknown_key description', 'unknown_key owner']);
});
