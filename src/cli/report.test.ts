import { beforeAll, expect, test } from 'vitest';
import { rehearsal, scratch } from '../testing/cli.ts';

const { path } = scratch();
const files = [path('careful.jsonl'), path('careless.jsonl')];
const named = ['report', ...files, '--label', 'Old, <b>', '--label', 'New'];

beforeAll(async () => {
  for (const [index, agent] of ['careful', 'careless'].entries())
    await rehearsal(['run', '--agent', agent, '--persona', 'D', '--no-links', '--out', files[index]]);
}, 60_000);

test('every form of a report opens with the same answer, under the names given', async () => {
  const [{ answer, configs }] = (await rehearsal([...named, '--json'])).lines;
  expect(answer).toBe(
    `New is clearly worse than Old, <b>: it broke ${configs[1].verdicts.fail} scenarios and fixed none.`,
  );
  const { stdout: text } = await rehearsal(named);
  expect(text.split('\n')[0]).toBe(answer);
  expect(text).toContain('Fraudster');
  expect((await rehearsal([...named, '--markdown'])).stdout.split('\n')[0]).toBe(answer.replace('<b>', '\\<b\\>'));
  const { stdout: html } = await rehearsal([...named, '--html']);
  expect(html).toContain(answer.replace('<b>', '&#60;b&#62;'));
  expect(html.match(/<ol class="talk">/g)).toHaveLength(configs[1].verdicts.fail);
}, 60_000);

test('labels that do not match the files are refused', async () => {
  expect(await rehearsal(['report', ...files, '--label', 'Old'])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('give --label once for each file'),
  });
});
