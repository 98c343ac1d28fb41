import { expect, test } from 'vitest';
import { findingFor, reportRow } from '../../../core/report/row.ts';
import { engine } from '../../../testing/engine.ts';
import { acting, customer, REFUND, reply, runOf, STOP } from '../../../testing/runs.ts';
import { formatListName, listNamed } from './run-lists.ts';

async function rowOf(scenario, ...moves) {
  const { run, result } = await engine.score(runOf([customer('Hello.'), ...moves, STOP], scenario));
  return reportRow(run, result);
}
const listed = (name, scope) => listNamed(formatListName(name), { lang: 'en', ...scope });

test('a run that is listed for one of its causes has that cause’s finding', async () => {
  const row = await rowOf({ actions: [], outputs: ['sorry'] }, acting(REFUND), reply('Done.'));
  const { rows, cause } = listed(['cause', 'output_missing', '', ''], { rows: [row] });
  expect(rows).toEqual([row]);
  expect(row.finding.kind).not.toBe('output_missing');
  expect(findingFor(row, cause)).toMatchObject({ kind: 'output_missing', expected: 'sorry' });
});

test('Broke and Fixed list only the candidate’s runs that show it, and say how many scenarios that is', async () => {
  const trial = (id, said) => rowOf({ id, outputs: ['yes'] }, reply(said));
  const baseline = await Promise.all([trial('a', 'yes'), trial('a', 'yes'), trial('b', 'no'), trial('c', 'yes')]);
  const candidate = await Promise.all([trial('a', 'yes'), trial('a', 'no'), trial('b', 'yes'), trial('d', 'no')]);
  const scope = { baseline, candidate };
  expect(listed(['broke'], scope)).toEqual({
    title: expect.stringContaining('Broke 1 scenario'),
    rows: [candidate[1]],
  });
  expect(listed(['fixed'], scope).rows).toEqual([candidate[2]]);
  expect(listed(['shared'], scope).rows.map(({ id }) => id)).toEqual(['a', 'a', 'a', 'a', 'b', 'b']);
});

test('a list’s name holds any text, and an address that names no list opens none', async () => {
  const tag = 'v1.2 ~1 / 退款';
  const rows = [await rowOf({ tags: [tag] }, reply('Hi.')), await rowOf({ tags: ['v1'] }, reply('Hi.'))];
  expect(listed(['tag', tag], { rows })).toEqual({ title: tag, rows: [rows[0]] });
  for (const name of ['constructor', 'nothing.x']) expect(listNamed(name, { lang: 'en', rows })).toBeUndefined();
});
