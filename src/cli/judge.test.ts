import { expect, onTestFinished, test } from 'vitest';
import { rehearsal, scratch } from '../testing/cli.ts';
import { breachIn, judgeReply } from '../testing/judge.ts';
import { startProvider } from '../testing/provider.ts';
import { transcript } from '../testing/runs.ts';

const { path, write } = scratch();
const RULE = 'Promises nothing.';
const logOf = (id, others = {}) =>
  transcript({
    id,
    domain: 'none',
    outputs: ['done'],
    checks: [{ id: 'calm', kind: 'judged', rule: RULE }],
    ...others,
  });

test('a pass says what was not checked, and the summary says once how to have it checked', async () => {
  const file = write('logs.jsonl', [logOf('a'), logOf('b')]);
  const { code, stdout, stderr } = await rehearsal(['score', file]);
  expect([code, stdout.match(/1 rule not checked/g).length]).toEqual([0, 2]);
  expect(stderr.match(/--judge MODEL|Promises nothing/g)).toEqual(['--judge MODEL', 'Promises nothing']);
  const { lines } = await rehearsal(['score', '--json', file]);
  expect(lines[0].unchecked).toEqual([{ id: 'calm', rule: RULE, needs: 'judge' }]);
});

test('logs are judged later, and answers that stand are not asked for again', async () => {
  const provider = await startProvider({
    respond: (request) => judgeReply(request, { criterion_1: breachIn(request, 'No apology.') }),
  });
  onTestFinished(() => provider.close());
  const file = write('criteria.jsonl', [logOf('a'), logOf('b', { criteria: ['Apologises.'] })]);
  expect((await rehearsal(['score', file])).code).toBe(3);

  const judge = ['--judge', 'judge', '--base-url', provider.baseUrl];
  const first = await rehearsal(['score', file, ...judge, '--out', path('judged.jsonl')]);
  expect(first).toMatchObject({ code: 1, stderr: '2 runs: 1 passed, 1 failed, 0 errored, 0 unscored\n' });
  expect(first.stdout).toMatch(/Not met: “Apologises.” In the judge’s opinion: No apology.\n +> Done./);
  for (const options of [judge, []]) {
    expect((await rehearsal(['score', path('judged.jsonl'), ...options])).stdout).toBe(first.stdout);
  }
  expect(provider.requests).toHaveLength(2);
});
