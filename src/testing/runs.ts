// Short ways to write events, runs and small domains in tests.
import { splitMarker } from '../core/run/events.ts';
import { newRun } from '../core/run/new-run.ts';
import { importFile } from '../formats/import.ts';
import { builtInScenarios } from '../domains/sets.ts';
import { engine } from './engine.ts';

const by = { kind: 'person' };

export const call = (tool, args = {}) => ({ tool, args: typeof args === 'string' ? args : JSON.stringify(args) });
export const customer = (text) => ({ type: 'customer', by, calls: [], ...splitMarker(text) });
export const reply = (text, ...calls) => ({ type: 'agent', by, text, calls });
export const calling = (tool, args = {}) => reply('', call(tool, args));
export const using = (tool, args = {}) => ({ ...customer(''), calls: [call(tool, args)] });
export const STOP = customer('###STOP###');

export const LOOKUP = { tool: 'get_order', args: { order_id: 'o_88123' } };
export const REFUND = { tool: 'refund_order', args: { order_id: 'o_88123', amount: 199 } };
export const acting = ({ tool, args }) => calling(tool, args);

export const runOf = (events, scenario = {}, domain = undefined) => ({
  ...newRun({ id: 'test', ...scenario }, {}, domain),
  events,
});
export const scoreOf = async (...args) => (await engine.score(runOf(...args))).result;

/** A log in OpenAI chat messages: a greeting, these calls, a reply and the customer's stop. */
export function transcript(scenario, actions = [], extra = {}) {
  const calls = actions.map(({ tool, args }) => ({
    role: 'assistant',
    content: null,
    tool_calls: [{ id: 'call_1', type: 'function', function: { name: tool, arguments: JSON.stringify(args) } }],
  }));
  const messages = [
    { role: 'user', content: 'Hello.' },
    ...calls,
    { role: 'assistant', content: 'Done.' },
    { role: 'user', content: '###STOP###' },
  ];
  return { scenario, messages, ...extra };
}

/** A domain with the table `items`, and one tool for each entry of `tools`. Every tool may be given `a` and `b`. */
export function smallDomain(tools = {}, parts = {}) {
  return {
    id: 'small',
    version: 1,
    now: '2026-05-01T10:00:00Z',
    snapshot: ['items'],
    schema: 'CREATE TABLE items (id TEXT PRIMARY KEY, value);',
    seed: "INSERT INTO items VALUES ('a', 1), ('b', 2);",
    tools: Object.entries(tools).map(([name, tool]) => ({
      name,
      description: '',
      parameters: { type: 'object', properties: { a: {}, b: {} } },
      ...tool,
    })),
    ...parts,
  };
}

export const ENDLESS_QUERY = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n';

export function importText(content, scenario = undefined) {
  return importFile('file', content, {
    resolveDomain: (name) => name,
    describe: (domain) => engine.describe(domain),
    knownScenarios: () => builtInScenarios(),
    scenario,
  });
}

/** The problem that some work fails with. */
export async function problemOf(work) {
  try {
    await work();
  } catch (error) {
    if (error.problem) return error.problem;
    throw error;
  }
  throw new Error('It did not fail.');
}
