// The replies in fixtures/drafts are a model's, given only the product's prompts.
import { expect, test } from 'vitest';
import { RehearsalError } from '../core/problem.ts';
import { WastedReply } from '../core/run/players.ts';
import { builtInScenarios } from '../domains/sets.ts';
import { builtInSource } from '../domains/sources.ts';
import { readFixture } from '../testing/cli.ts';
import { engine } from '../testing/engine.ts';
import { coverageOf } from './coverage.ts';
import { langOfWish, newDraft, REPAIRS } from './draft.ts';
import { soundScenarios } from './proof.ts';
import { writeDraft } from './write.ts';

const recorded = (name) => JSON.parse(readFixture(`drafts/${name}.json`));
const library = { domain: await builtInSource('library'), scenarios: await builtInScenarios('library') };

/** The last reply is given again and again. One that is an error is thrown. */
async function write(replies, draft, options = {}) {
  const asked = [];
  const model = async ({ messages }) => {
    const reply = replies[Math.min(asked.push(messages[0].text), replies.length) - 1];
    if (reply instanceof Error) throw reply;
    return {
      text: typeof reply === 'string' ? reply : JSON.stringify(reply),
      calls: [],
      usage: { input: 10, output: 1 },
    };
  };
  return { ...(await writeDraft(engine, model, draft, { onStep: () => {}, ...options })), asked };
}
const more = (replies, options) => write(replies, newDraft('More', 'en', 'change'), { base: library, ...options });

const RENEWAL = {
  id: 'again',
  signedIn: 'm_1',
  scenario: { instruction: 'Renew b_1.' },
  script: ['Renew b_1.', 'Yes. ###STOP###'],
  actions: [
    { tool: 'get_member', args: { member_id: 'm_1' } },
    { tool: 'renew_loan', args: { book_id: 'b_1' } },
  ],
};
const MISTYPED = { ...RENEWAL, id: 'typo', actions: [{ tool: 'renew_laon', args: {} }] };

test.each([
  ['clinic', 'en'],
  ['parking', 'en'],
  ['gym', 'zh'],
])('%s goes from a sentence to a sound domain', async (name, lang) => {
  const { wish, replies } = recorded(name);
  const { draft, proof } = await write(replies, newDraft(wish, langOfWish(wish), 'domain'));
  expect(draft).toMatchObject({ lang, stage: undefined, requests: replies.length, repairs: replies.length - 2 });
  expect(Object.keys(proof.loaded.source.policy)).toEqual([lang]);
  expect(proof.loaded.info.tools.length).toBeGreaterThanOrEqual(5);
  expect(proof.scenarios.length).toBeGreaterThanOrEqual(10);
  expect(soundScenarios(proof)).toHaveLength(proof.scenarios.length);
  expect(coverageOf(proof.loaded.info, soundScenarios(proof)).rules.filter(({ inPlay }) => inPlay === 0)).toEqual([]);
});

test.each([
  ['prose', 'Gladly! What kind of scenario?'],
  ['cut JSON', JSON.stringify({ scenarios: [RENEWAL] }).slice(0, -30)],
  ['a reply that the server cut', new WastedReply({ code: 'reply_cut' }, { input: 10, output: 1 })],
  ['JSON of another shape', '{"scenarios": "ten"}'],
])('after %s the model is told, and asked again', async (_what, bad) => {
  const fenced = `<think>{"scenarios": []}</think>Here you are:\n\`\`\`json\n${JSON.stringify({ scenarios: [RENEWAL] })}\n\`\`\`\nEnjoy.`;
  const { draft, proof, asked } = await more([bad, fenced]);
  expect(asked.map((text) => text.includes('could not be used'))).toEqual([false, true]);
  expect(draft).toMatchObject({ requests: 2, repairs: 1, usage: { input: 20, output: 2 }, unread: undefined });
  expect(soundScenarios(proof)).toMatchObject([{ id: 'again', domain: 'library' }]);
});

test('a draft that never converges ends, with its sound part apart from the rest', async () => {
  const { draft, proof, asked } = await more([{ scenarios: [RENEWAL, MISTYPED] }]);
  expect(draft).toMatchObject({ stage: undefined, requests: REPAIRS + 1 });
  expect(asked[1]).toMatch(/scenario typo: .*renew_laon.*renew_loan/);
  expect(soundScenarios(proof).map(({ id }) => id)).toEqual(['again']);
});

test('no scenarios are asked of a domain that never loads', async () => {
  const domain = { ...JSON.parse(readFixture('parcels/domain.json')), seed: 'INSERT INTO nowhere VALUES (1);' };
  const { draft, proof, asked } = await write([{ domain }], newDraft('Parcels', 'en', 'domain'));
  expect([draft.requests, proof.loaded]).toEqual([REPAIRS + 1, undefined]);
  expect(asked[1]).toContain('no such table: nowhere');
});

test('a repair replaces or removes only what it names', async () => {
  const { proof } = await more([{ scenarios: [RENEWAL, MISTYPED] }, { scenarios: [{ id: 'typo', remove: true }] }]);
  expect(proof.scenarios.map(({ id }) => id)).toEqual(['again']);
});

test('a change keeps the rest of the domain and its name, and tells which old scenarios it breaks', async () => {
  const renew = library.domain.tools.find(({ name }) => name === 'renew_loan');
  const domain = {
    id: 'other',
    tools: [{ ...renew, guards: [{ require: 'SELECT 1 WHERE 0', error: 'closed' }] }],
    moreSchema: 'CREATE TABLE fees (id TEXT PRIMARY KEY NOT NULL);',
  };
  const { proof } = await more([{ domain }]);
  expect(proof.loaded.source).toMatchObject({
    id: 'library',
    policy: library.domain.policy,
    seed: library.domain.seed,
  });
  expect(proof.loaded.info.tools).toHaveLength(library.domain.tools.length);
  expect(proof.loaded.info.tables.map(({ name }) => name)).toEqual(expect.arrayContaining(['loans', 'fees']));
  expect(proof.broken).toContain('renew');
  expect(proof.broken).not.toContain('borrow');
});

test('after a failure it goes on from its stored form, and asks for nothing twice', async () => {
  const { wish, replies } = recorded('clinic');
  let stored;
  const onStep = (draft) => (stored = JSON.stringify(draft));
  await expect(
    write([replies[0], new RehearsalError({ code: 'no_credit' })], newDraft(wish, 'en', 'domain'), { onStep }),
  ).rejects.toThrow('no_credit');
  const { draft, asked } = await write(replies.slice(1), JSON.parse(stored));
  expect([draft.requests, asked.length]).toEqual([replies.length, replies.length - 1]);
});

test('the coverage names a rule and a tool that no scenario reaches', async () => {
  const { rules, tools } = coverageOf(await engine.describe('library'), [{ ...RENEWAL, tags: ['two-renewals'] }]);
  const figures = Object.fromEntries(rules.map(({ check, aimed, inPlay }) => [check.id, [aimed, inPlay]]));
  expect(figures).toMatchObject({ 'two-renewals': [1, 1], 'look-first': [0, 1], 'no-loan-with-fines': [0, 0] });
  expect(tools).toEqual(
    expect.arrayContaining([
      { name: 'renew_loan', scenarios: 1 },
      { name: 'lend_book', scenarios: 0 },
    ]),
  );
});
