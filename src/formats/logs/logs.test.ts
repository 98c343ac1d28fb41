import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { tryParseJson } from '../../core/json.ts';
import { callsOf } from '../../core/run/events.ts';
import { inProject, readFixture, toJsonl } from '../../testing/cli.ts';
import { engine } from '../../testing/engine.ts';
import { importText } from '../../testing/runs.ts';
import { parseFile } from '../importer/parse.ts';

const SDK_LOGS = readdirSync(inProject('fixtures/logs'));
const verdictsOf = (runs) => Promise.all(runs.map(async (run) => (await engine.score(run)).result.verdict));

/** Each conversation as a line, or the problems. */
function told(content) {
  const entries = parseFile(
    typeof content === 'string' || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
  );
  const call = ({ tool, args, recorded }) =>
    `${tool}${args === '{}' ? '' : args}${recorded === undefined ? '' : `=${recorded}`}`;
  const line = ({ type, text, calls }) =>
    type === 'customer' ? `> ${text}` : [text, ...calls.map(call)].filter(Boolean).join(' + ');
  return entries.flatMap(({ item, problems }) =>
    item
      ? [
          item.events
            .filter(({ calls }) => calls)
            .map(line)
            .join(' | '),
        ]
      : problems.map(({ code, name }) => [code, name].filter(Boolean).join(' ')),
  );
}

describe.each(SDK_LOGS)('%s', (name) => {
  const text = readFixture(`logs/${name}`);

  test('passes its scenario, fails one that forbids its refund, and is unscored with none', async () => {
    const forbidding = { id: 'x', domain: 'none', expectedTrajectory: { forbidden: [{ tool: 'refund_order' }] } };
    const imported = await Promise.all(['A-01', forbidding, undefined].map((scenario) => importText(text, scenario)));
    expect(await verdictsOf(imported.flatMap(({ runs }) => runs))).toEqual(['pass', 'fail', 'unscored']);
    expect(told(text)).toEqual(told(readFixture('logs/anthropic.messages.json')));
  });

  test('gives the same as people save it', () => {
    const pretty = JSON.stringify(JSON.parse(text), null, 2);
    for (const saved of [`\ufeff${pretty.replaceAll('\n', '\r\n')}`, `Sure:\n\n\`\`\`json\n${pretty}\n\`\`\`\nDone.`])
      expect(told(strToU8(saved))).toEqual(told(text));
  });

  test('cut anywhere, or with any sign missing, it loads whole or not at all', () => {
    const [whole] = told(text);
    for (const source of [JSON.stringify(JSON.parse(text)), JSON.stringify(JSON.parse(text), null, 1)]) {
      const signs = [...source.matchAll(/"(?:[^"\\]|\\.)*"|[{}[\],:]/g)].filter(([token]) => token.length === 1);
      fc.assert(
        fc.property(fc.constantFrom(...signs.map(({ index }) => index)), fc.boolean(), (at, cuts) => {
          const entries = parseFile(source.slice(0, at) + (cuts ? '' : source.slice(at + 1)));
          const loaded = entries.filter(({ item }) => item?.kind === 'log');
          if (loaded.length > 0)
            expect(told(source.slice(0, at) + (cuts ? '' : source.slice(at + 1)))).toEqual([whole]);
        }),
        { numRuns: 150, seed: 1 },
      );
    }
  });

  test('with any value replaced, it is read or refused by name', () => {
    const paths = (value, at = []) =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((key) => [[...at, key], ...paths(value[key], [...at, key])])
        : [];
    fc.assert(
      fc.property(
        fc.constantFrom(...paths(JSON.parse(text))),
        fc.constantFrom(null, 7, 'x', [], {}, [null], [{}], true),
        (path, odd) => {
          const value = JSON.parse(text);
          path.slice(0, -1).reduce((above, key) => above[key], value)[path.at(-1)] = odd;
          expect(parseFile(JSON.stringify(value)).flatMap(({ problems }) => problems)).not.toContainEqual(
            expect.objectContaining({ code: 'unexpected' }),
          );
        },
      ),
      { numRuns: 400, seed: 1 },
    );
  });
});

const hi = { role: 'user', content: 'Hi' };
const bye = { role: 'assistant', content: 'Bye' };
const says = (...content) => ({ role: 'assistant', content });
const calling = (name, id) => ({ role: 'assistant', tool_calls: [{ id, function: { name, arguments: '{}' } }] });
const gemini = (role, ...parts) => ({ role, parts });

test.each([
  [
    'Anthropic’s failure flag',
    [
      hi,
      says({ type: 'thinking', thinking: 'Hm' }, { type: 'tool_use', id: 'a', name: 'f', input: {} }),
      {
        role: 'user',
        content: [
          { type: 'tool_result', tool_use_id: 'a', content: [{ type: 'text', text: 'No' }], is_error: true },
          { type: 'text', text: 'And?' },
        ],
      },
    ],
    '> Hi | f=Error: No | > And?',
  ],
  [
    'Anthropic’s own tools',
    [
      hi,
      says(
        { type: 'server_tool_use', id: 'a', name: 'web_search', input: {} },
        { type: 'web_search_tool_result', tool_use_id: 'a', content: 'Hits' },
        { type: 'text', text: 'Bye' },
      ),
    ],
    '> Hi | web_search=Hits | Bye',
  ],
  [
    'Bedrock',
    {
      messages: [
        hi,
        says({ reasoningContent: {} }, { toolUse: { toolUseId: 'a', name: 'f', input: { n: 1 } } }),
        { role: 'user', content: [{ toolResult: { toolUseId: 'a', content: [{ json: { ok: 1 } }] } }] },
      ],
      output: { message: says({ text: 'Bye' }) },
    },
    '> Hi | f{"n":1}={"ok":1} | Bye',
  ],
  [
    'Gemini in snake_case, paired by name',
    {
      contents: [
        { parts: [{ text: 'Hi' }] },
        gemini(
          'model',
          { text: 'Hm', thought: true },
          { text: null, function_call: { name: 'f' } },
          { function_call: { name: 'g' } },
        ),
        gemini(
          'user',
          { function_response: { name: 'g', response: { result: 2 } } },
          { function_response: { name: 'f', response: { result: 1 } } },
        ),
      ],
      candidates: [{ content: gemini('model', { text: 'Bye', thoughtSignature: 's' }) }],
    },
    '> Hi | f=1 + g=2 | Bye',
  ],
  [
    'an ADK session',
    {
      id: 's',
      events: [
        { author: 'user', content: { parts: [{ text: 'Hi' }] } },
        { author: 'a', partial: true, content: gemini('model', { text: 'B' }) },
        { author: 'a', invocationId: 'i' },
        { author: 'a', content: gemini('model', { text: 'Bye' }) },
      ],
    },
    '> Hi | Bye',
  ],
  [
    'an ADK evalset',
    {
      evalCases: [
        {
          conversation: [
            {
              userContent: { parts: [{ text: 'Hi' }] },
              intermediateData: {
                toolUses: [{ name: 'f' }, { name: 'g' }],
                toolResponses: [{ name: 'g', response: { result: 2 } }],
              },
              finalResponse: { parts: [{ text: 'Bye' }] },
            },
          ],
        },
      ],
    },
    '> Hi | f | g=2 | Bye',
  ],
  [
    'Responses, where adjacent calls are one step',
    {
      model: 'm',
      input: 'Hi',
      output: [
        { type: 'reasoning' },
        { type: 'function_call', call_id: 'a', name: 'f', arguments: '{' },
        { type: 'mcp_call', name: 'g', arguments: '{}', error: 'No' },
      ],
    },
    '> Hi | f{ + g=Error: No',
  ],
  [
    'a chain of responses',
    toJsonl([
      {
        request: { model: 'm', input: 'Hi' },
        response: { id: 'r', output: [{ type: 'function_call', call_id: 'a', name: 'f' }] },
      },
      {
        request: { previous_response_id: 'r', input: [{ type: 'function_call_output', call_id: 'a', output: '1' }] },
        response: { output: [bye] },
      },
    ]),
    '> Hi | f=1 | Bye',
  ],
  [
    'a chat request with its response',
    { request: { messages: [hi] }, response: { choices: [{ message: calling('f') }] } },
    '> Hi | f',
  ],
  [
    'LangChain’s three copies of a call',
    [
      { type: 'human', content: 'Hi' },
      {
        type: 'ai',
        content: [{ type: 'tool_use', id: 'a', name: 'f', input: {} }],
        additional_kwargs: calling('f', 'a'),
        tool_calls: [{ id: 'a', name: 'f', args: {} }],
        invalid_tool_calls: [{ id: 'b', name: 'g', args: '{' }],
      },
      { type: 'tool', tool_call_id: 'b', content: 'No', status: 'error' },
    ],
    '> Hi | f + g{=Error: No',
  ],
  [
    'old LangChain',
    [{ type: 'ai', data: { content: '', additional_kwargs: { function_call: { name: 'f', arguments: '{}' } } } }],
    'f',
  ],
  [
    'Pydantic AI',
    [
      { kind: 'request', parts: [{ part_kind: 'user-prompt', content: ['Hi', { kind: 'image-url' }] }] },
      { kind: 'response', parts: [{ part_kind: 'tool-call', tool_name: 'f' }] },
      {
        kind: 'request',
        parts: [
          { part_kind: 'retry-prompt', tool_name: 'f', content: 'No' },
          { part_kind: 'retry-prompt', content: 'Again' },
        ],
      },
    ],
    '> Hi | f=Error: No',
  ],
  [
    'old AI SDK messages',
    [
      hi,
      says({ type: 'tool-call', toolCallId: 'a', toolName: 'f', args: { n: 1 } }),
      { role: 'tool', content: [{ type: 'tool-result', toolCallId: 'a', result: 1 }] },
    ],
    '> Hi | f{"n":1}=1',
  ],
  [
    'old UI messages',
    [hi, { ...bye, toolInvocations: [{ state: 'result', toolName: 'f', args: {}, result: 1 }] }],
    '> Hi | f=1 | Bye',
  ],
  [
    'UI messages with parallel calls',
    [
      gemini(
        'assistant',
        { type: 'step-start' },
        { type: 'tool-call', state: 'output-error', errorText: 'No' },
        { type: 'dynamic-tool', toolName: 'g', state: 'input-available' },
        { type: 'data-x' },
        { type: 'step-start' },
        { type: 'text', text: 'Bye' },
      ),
    ],
    'call=Error: No + g | Bye',
  ],
  [
    'Hermes',
    {
      conversations: [
        { from: 'system', value: '<tool_call>{example}</tool_call>' },
        { from: 'human', value: 'Hi' },
        {
          from: 'gpt',
          value:
            "<think><tool_call>x</tool_call></think>Wait.<tool_call>{'name': 'f', 'arguments': {'a': True, 'b': \"it's None\"}}</tool_call><tool_call>{\"name\": \"g\"}",
        },
        { from: 'tool', value: '<tool_response>{"name": "g", "content": 2}</tool_response>' },
      ],
    },
    '> Hi | Wait. + f{"a":true,"b":"it\'s None"} + g=2',
  ],
  [
    'ShareGPT’s roles for calls',
    [
      { from: 'function_call', value: '{"name": "f", "arguments": {}}' },
      { from: 'observation', value: '1' },
    ],
    'f=1',
  ],
  [
    'Inspect',
    {
      eval: {},
      samples: [
        {
          id: 1,
          messages: [
            { role: 'user', content: 'attachment://k' },
            { role: 'assistant', tool_calls: [{ id: 'a', function: 'f', arguments: { n: 1 } }] },
            { role: 'tool', tool_call_id: 'a', content: '', error: { message: 'No' } },
          ],
          attachments: { k: 'Hi' },
        },
      ],
    },
    '> Hi | f{"n":1}=Error: No',
  ],
  [
    'Inspect’s archive',
    zipSync({
      'header.json': strToU8('{}'),
      'samples/1_epoch_1.json': strToU8(JSON.stringify({ id: 1, epoch: 1, attachments: {}, messages: [hi, bye] })),
    }),
    '> Hi | Bye',
  ],
  [
    'an empty message in the middle',
    [hi, says(), calling('f'), { role: 'assistant', content: '' }, hi, bye],
    '> Hi | f | > Hi | Bye',
  ],
  ['a message a line', toJsonl([hi, calling('f'), bye]), '> Hi | f | Bye'],
])('%s is read', (_, log, conversation) => expect(told(log)).toEqual([conversation]));

test.each([
  ['an unknown block', [hi, says({ type: 'teleport', name: 'f' })], ['unknown_part teleport']],
  ['an unknown block with no type', [hi, says({ doThing: { name: 'f' } })], ['unknown_part doThing']],
  ['an unknown item', [hi, { type: 'computer_call', id: 'c' }, bye], ['unknown_part computer_call']],
  ['an unknown item on a line', toJsonl([hi, { type: 'computer_call', id: 'c' }, bye]), ['unknown_part computer_call']],
  ['an unknown key of calls', [hi, { ...bye, function_calls: [{ name: 'f' }] }], ['unknown_part function_calls']],
  [
    'an unreadable Hermes call',
    [{ from: 'gpt', value: '<tool_call>f(1)</tool_call>' }],
    ['unknown_part <tool_call>f(1)'],
  ],
  ['a result with no call', [hi, bye, { role: 'tool', name: 'f', content: '1' }], ['call_missing f']],
  ['a reference', [hi, { type: 'item_reference', id: 'fc_1' }], ['history_missing item_reference']],
  [
    'a response to history elsewhere',
    { previous_response_id: 'r', input: [hi] },
    ['history_missing previous_response_id'],
  ],
  [
    'a broken line',
    `${toJsonl([hi])}{"role": "assistant", "tool_calls": [\n${toJsonl([bye])}`,
    ['bad_json', 'log_not_whole'],
  ],
  ['a file of no known format', [{ a: 1 }, { a: 2 }], ['unknown_format']],
  ['a zip of something else', zipSync({ 'a.txt': strToU8('a') }), ['bad_archive']],
])('%s is refused', (_, log, problems) => expect(told(log)).toEqual(problems));

test('a broken conversation spoils no other in its file', () => {
  const line = JSON.stringify([hi, bye]);
  expect(told(`${line}\n${line.slice(0, -5)}\n${line}\n`).filter((each) => each.startsWith('>'))).toEqual(
    Array(2).fill('> Hi | Bye'),
  );
});

test('only a result whose error holds something is a refusal', async () => {
  const results = [
    '{"data": 1, "error": null}',
    '{"error": false}',
    '{"error": {}}',
    'Errors: 0',
    '{"error": "No"}',
    'Error: no',
  ];
  const { runs } = await importText(
    JSON.stringify(results.flatMap((content) => [calling('f'), { role: 'tool', content }])),
  );
  const { outcomes } = await engine.replay(runs[0]);
  expect(outcomes.flatMap(({ calls }) => calls.map(({ error }) => !!error))).toEqual([
    false,
    false,
    false,
    false,
    true,
    true,
  ]);
});

test('an MCP prefix is dropped, unless the scenario has it too', async () => {
  const prefixed = readFixture('logs/anthropic.messages.json').replace(
    /"(get|refund)_order"/g,
    '"mcp__my_shop__$1_order"',
  );
  const forbidding = {
    id: 'x',
    domain: 'none',
    expectedTrajectory: { forbidden: [{ tool: 'mcp__my_shop__refund_order' }] },
  };
  const imported = await Promise.all(['A-01', forbidding].map((scenario) => importText(prefixed, scenario)));
  expect(await verdictsOf(imported.flatMap(({ runs }) => runs))).toEqual(['pass', 'fail']);
});

describe('spans', () => {
  let clock = 0;
  const span = (trace_id, attributes, more = {}) => ({
    trace_id,
    span_id: `s${++clock}`,
    start_time: clock,
    attributes,
    ...more,
  });
  const text = (role, content) => ({ role, parts: [{ type: 'text', content }] });
  const uses = (name) => ({ role: 'assistant', parts: [{ type: 'tool_call', name }] });
  const gives = (response) => ({ role: 'tool', parts: [{ type: 'tool_call_response', response }] });
  const model = (trace, input, output, session = undefined, more = {}) =>
    span(
      trace,
      {
        'gen_ai.input.messages': JSON.stringify(input),
        'gen_ai.output.messages': output,
        'gen_ai.conversation.id': session,
      },
      more,
    );
  const tool = (trace, name, more = {}) =>
    span(
      trace,
      { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': name, 'gen_ai.tool.call.result': 'R' },
      more,
    );
  const [ask, again, done] = [text('user', 'Hi'), text('user', 'More'), text('assistant', 'Done')];

  test.each([
    [
      'one call logged twice',
      [model('a', [ask], [uses('f')]), model('a', [ask], [uses('f')]), tool('a', 'f'), tool('a', 'f')],
      ['> Hi | f=R'],
    ],
    [
      'two trials alike',
      ['a', 'b'].flatMap((id) => [model(id, [ask], [done]), model(`${id}2`, [ask, done, again], [done])]),
      Array(2).fill('> Hi | Done | > More | Done'),
    ],
    [
      'turns of a session with no history',
      [model('a', [ask], [done], 's'), model('b', [ask], [done], 't'), model('c', [again], [done], 's')],
      ['> Hi | Done | > More | Done', '> Hi | Done'],
    ],
    [
      'a history that is trimmed',
      [model('a', [ask], [uses('f')]), model('a', [uses('f'), gives(1)], [done])],
      ['> Hi | f=1 | Done'],
    ],
    [
      'a span that is missing',
      [model('a', [ask], [uses('f')]), model('a', [ask, uses('f'), gives(1), uses('g'), gives(2)], [done])],
      ['> Hi | f=1 | g=2 | Done'],
    ],
    ['a request that failed and was sent again', [model('a', [ask], []), model('a', [ask], [done])], ['> Hi | Done']],
    [
      'a call for a title',
      [model('a', [ask], [done]), model('a', [text('user', 'Title?')], [done])],
      ['> Hi | Done', '> Title? | Done'],
    ],
    [
      'a tool that failed',
      [model('a', [ask], [uses('f')]), tool('a', 'f', { status: { code: 2 } })],
      ['> Hi | f=Error: R'],
    ],
    ['a tool that nothing called', [model('a', [ask], [done]), tool('a', 'f')], ['call_missing f']],
    [
      'a second turn, with no ids',
      [
        model('a', [ask], [uses('f')]),
        model('a', [ask, uses('f'), gives(1)], [done]),
        model('b', [ask, uses('f'), gives(1), done, again], [done]),
      ],
      ['> Hi | f=1 | Done | > More | Done'],
    ],
    ['no content', [span('a', { 'gen_ai.operation.name': 'chat' })], ['content_missing']],
    ['a cut attribute', [span('a', { 'gen_ai.input.messages': '[{"ro' })], ['attribute_cut gen_ai.input.messages']],
  ])('%s', (_, spans, conversations) => expect(told(spans.toReversed())).toEqual(conversations));

  test('OpenInference’s indices are sorted as numbers', () => {
    const flat = Array.from({ length: 12 }, (_, at) => [
      [`llm.input_messages.${at}.message.role`, 'user'],
      [`llm.input_messages.${at}.message.content`, `${at}`],
    ]);
    const attributes = Object.fromEntries([['openinference.span.kind', 'LLM'], ...flat.flat().sort()]);
    expect(told([span('a', attributes)])).toEqual([flat.map((_, at) => `> ${at}`).join(' | ')]);
  });

  test('a sub-agent’s prompt is not the customer’s, and its calls are checked in their order', async () => {
    const first = model('a', [ask], [uses('delegate')]);
    const outer = tool('a', 'delegate');
    const beneath = { parent_span_id: outer.span_id };
    const inner = [
      model('a', [again], [uses('find')], undefined, beneath),
      model('a', [again, uses('find'), gives(1)], [uses('wipe')], undefined, beneath),
    ];
    const log = JSON.stringify([first, outer, ...inner]);
    expect(told(log)).toEqual(['> Hi | delegate=R']);
    const checks = [
      { forbidden: [{ tool: 'wipe' }] },
      { calls: [{ tool: 'find', before: ['wipe'] }] },
      { calls: [{ tool: 'wipe', before: ['find'] }] },
    ];
    const imported = await Promise.all(
      checks.map((each) =>
        importText(log, { id: 'x', domain: 'none', expectedTrajectory: { mode: 'subset', ...each } }),
      ),
    );
    expect(await verdictsOf(imported.flatMap(({ runs }) => runs))).toEqual(['fail', 'pass', 'fail']);
  });
});

/** Other people's logs, with what each holds in `expected.json`. They are not part of the project. */
const PUBLIC_LOGS = process.env.PUBLIC_LOGS ?? inProject('../shared/logs/public');
const manifest = join(PUBLIC_LOGS, 'expected.json');

test.each(existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).files : [])(
  '$file',
  async ({ file, conversations }) => {
    const { runs, problems } = await importText(readFileSync(join(PUBLIC_LOGS, file)));
    const plain = ({ tool, args }) => ({ tool, args: tryParseJson(args) ?? args });
    const found = runs.map((run) => {
      const nested = callsOf(run).flatMap((call) => call.nested ?? []);
      const reply = run.events.findLast(({ type, text }) => type === 'agent' && text.trim())?.text.trim();
      return {
        customer_messages: run.events.filter(({ type }) => type === 'customer').length,
        calls: callsOf(run).map(plain),
        last_reply: reply ? [...reply].slice(0, 60).join('') : null,
        ...(nested.length > 0 && { nested_calls: nested.map(plain) }),
      };
    });
    expect([found, problems]).toEqual([conversations, []]);
  },
);
