import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rehearsal, scratch } from '../testing/cli.ts';
import { smallDomain, transcript } from '../testing/runs.ts';

const { path, write } = scratch();

test('no control character of a file or a model is printed, and JSON keeps its meaning', async () => {
  const id = 'a\x1b[2J\x9b2J\x7f\x07\rb';
  const log = write('log.jsonl', [transcript({ id, title: id, tags: [id], outputs: [id] })]);
  const commands = [
    ['score', '--json', '--junit', path('junit.xml'), '--out', path('out.jsonl')],
    ['score'],
    ['link', '--json'],
    ...[[], ['--json'], ['--csv'], ['--markdown'], ['--html']].map((form) => ['report', ...form]),
  ];
  const ran = await Promise.all(commands.map((command) => rehearsal([...command, log])));
  expect(ran[0].lines[0].id).toBe(id);
  const files = ['junit.xml', 'out.jsonl'].map((name) => readFileSync(path(name), 'utf8'));
  for (const text of [...ran.map(({ stdout, stderr }) => stdout + stderr), ...files]) {
    expect(text).toContain('2J');
    expect(text.replace(/\t|\r?\n/g, '')).not.toMatch(/\p{Cc}/u);
  }
});

test('a link that no browser opens is not printed, and the file is named in its place', async () => {
  const domain = write('large.json', [smallDomain({}, { policy: randomBytes(1_700_000).toString('base64') })]);
  const log = write('failing.jsonl', Array(2).fill(transcript({ id: 'x', outputs: ['never said'] })));
  const [scored, asJson, linked] = await Promise.all(
    [['score', '--links'], ['score', '--links', '--json'], ['link']].map((command) =>
      rehearsal([...command, log, '--domain', domain]),
    ),
  );
  expect(scored.stdout.match(/longer than a browser opens.*--out/g)).toHaveLength(2);
  expect(asJson.lines.map(({ verdict, link }) => [verdict, link])).toEqual(Array(2).fill(['fail', undefined]));
  expect(linked).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('longer than a browser') });
});
