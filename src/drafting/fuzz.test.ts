import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toProblem } from '../core/problem.ts';
import { readFixture } from '../testing/cli.ts';
import { engine } from '../testing/engine.ts';
import { damaged, expectKnown, fuzz, mutated } from '../testing/fuzz.ts';
import { newDraft } from './draft.ts';
import { faultsOf } from './faults.ts';
import { prove } from './proof.ts';
import { withReply } from './reply.ts';
import { requestFor } from './request.ts';

test('a mutated reply is proved or refused by name, and the next request can be made of it', () => {
  const empty = newDraft('A gym', 'zh', 'domain');
  const { edits, scenarios } = JSON.parse(readFixture('drafts/gym.json')).replies.reduce(withReply, empty);
  const sample = { domain: edits[0], scenarios: scenarios.slice(0, 1) };
  const holds = async (reply) => {
    let draft;
    try {
      draft = withReply(empty, reply);
    } catch (error) {
      return expectKnown([toProblem(error)]);
    }
    const proof = await prove(engine, draft);
    expectKnown([proof, ...proof.scenarios].flatMap(({ problems }) => problems));
    for (const fault of faultsOf(draft, proof)) expect(fault).toMatch(/\S/);
    expect((await requestFor(engine, draft, proof)).messages).not.toEqual([]);
  };
  const replies = fc.oneof(
    { weight: 4, arbitrary: mutated([sample]).map((reply) => JSON.stringify(reply)) },
    damaged(JSON.stringify(sample)),
  );
  return fuzz(replies, holds, 25);
});
