// A domain whose one tool is a script.
import { runTask } from '../../dist/index.js';

const parameters = { type: 'object', properties: { room: { type: 'integer' } }, required: ['room'] };
export const hotel = (script) => ({
  id: 'hotel',
  version: 1,
  now: '2026-03-01T23:30:00Z',
  snapshot: ['rooms'],
  schema: 'CREATE TABLE rooms (id INTEGER PRIMARY KEY, booked TEXT); INSERT INTO rooms (id) VALUES (1), (2);',
  tools: [{ name: 'book', description: 'Book a room.', parameters, script }],
});
const BOOKING = { id: 'book-2', domain: 'hotel', script: ['Book 2.'], actions: [{ tool: 'book', args: { room: 2 } }] };
/** It stores all that could differ between two machines. */
export const STAMP = `({ room }, { sql }) => {
  const booked = [new Date(), new Date(2026, 6, 1).getTime(), Math.random(), Math.sin(1e9) ** 1.1, typeof fetch, typeof indexedDB];
  sql.run('UPDATE rooms SET booked = :booked WHERE id = :room', { room, booked: booked.join() });
}`;

export async function playInNode(script, changes = {}) {
  const agent = async ({ call }) => (await call('book', { room: 2 }), 'Done.');
  const [run] = await runTask(
    { name: 'hotel', domain: { ...hotel(script), ...changes }, dataset: [BOOKING] },
    { agent },
  );
  return run;
}
export const hashPart = (link) => link.slice(link.indexOf('#'));

export const ENDLESS = [
  { what: 'loop', body: 'for (;;);', sentence: 'limit of 20 million steps' },
  {
    what: 'allocation',
    body: 'for (const all = []; ; ) all.push(new Array(1e5).fill(0));',
    sentence: 'more than 64 MB',
  },
  { what: 'recursion', body: 'const down = () => down() + 1; down();', sentence: 'nests too deep' },
];
