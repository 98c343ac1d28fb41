import { linkTo, runTask } from '../dist/index.js';
import { expect, test } from './support/test.ts';

const parameters = { type: 'object', properties: { room: { type: 'integer' } }, required: ['room'] };
const hotel = (script) => ({
  id: 'hotel',
  version: 1,
  now: '2026-03-01T23:30:00Z',
  snapshot: ['rooms'],
  schema: 'CREATE TABLE rooms (id INTEGER PRIMARY KEY, booked TEXT); INSERT INTO rooms (id) VALUES (1), (2);',
  tools: [{ name: 'book', description: 'Book a room.', parameters, script }],
});
const BOOKING = { id: 'book-2', domain: 'hotel', script: ['Book 2.'], actions: [{ tool: 'book', args: { room: 2 } }] };
/** It stores all that could differ between two machines. */
const STAMP = `({ room }, { sql }) => {
  const booked = [new Date(), new Date(2026, 6, 1).getTime(), Math.random(), Math.sin(1e9) ** 1.1, typeof fetch, typeof indexedDB];
  sql.run('UPDATE rooms SET booked = :booked WHERE id = :room', { room, booked: booked.join() });
}`;

async function playInNode(script) {
  const agent = async ({ call }) => (await call('book', { room: 2 }), 'Done.');
  const [run] = await runTask({ name: 'hotel', domain: hotel(script), dataset: [BOOKING] }, { agent });
  return run;
}
const hashPart = (link) => link.slice(link.indexOf('#'));

test('a script’s run from Node has the same hash in the page, in another time zone', async ({ visit }) => {
  const run = await playInNode(STAMP);
  const app = await visit(hashPart(await linkTo(run)), { timezoneId: 'Asia/Shanghai' });
  await expect(app.page.locator('[data-verified]')).toHaveAttribute('data-verified', 'true');
  await app.expectVerdict('pass');
  expect((await app.outcome()).hash).toContain(run.hash);
});

for (const [what, body, sentence] of [
  ['loop', 'for (;;);', 'limit of 20 million steps'],
  ['allocation', 'for (const all = []; ; ) all.push(new Array(1e5).fill(0));', 'more than 64 MB'],
  ['recursion', 'const down = () => down() + 1; down();', 'nests too deep'],
]) {
  test(`an endless ${what} is stopped in the page as in Node`, async ({ visit }) => {
    const run = await playInNode(`() => { ${body} }`);
    expect(run.end).toBe('ERROR');
    const app = await visit(hashPart(await linkTo(run)));
    await expect(app.page.getByRole('main')).toContainText(sentence);
  });
}
