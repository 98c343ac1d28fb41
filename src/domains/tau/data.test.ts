import { describe, expect, test } from 'vitest';
import { readTauFiles, tauDir, tauTitle } from '../../testing/tau.ts';
import { detectTauDomain, TAU1_DOMAINS, TAU_FILES, verifyTauFiles, withUnixLineEnds } from './data.ts';

test('names every missing file before it checks any', async () => {
  await expect(verifyTauFiles('tau-retail', { 'users.json': new Uint8Array(1) })).rejects.toMatchObject({
    problem: { code: 'data_missing', name: 'tau-retail', detail: 'orders.json, products.json, wiki.md' },
  });
});

test('drops a carriage return only before a line feed', () => {
  expect([...withUnixLineEnds(Uint8Array.of(1, 13, 10, 13, 2, 13))]).toEqual([1, 10, 13, 2, 13]);
});

test.each([
  [['think', 'book_reservation'], '', 'tau-airline'],
  [['get_user_details', 'get_order_details'], 'Be helpful.', 'tau-retail'],
  [[], 'You are an Airline Agent.', 'tau-airline'],
  [['calculate'], 'You are a retail agent.', 'tau-retail'],
  [['get_order_details'], 'You are an airline agent.', 'tau-airline'],
  [['get_order_details', 'cancel_pending_order'], 'You were an airline agent once.', 'tau-retail'],
  [['think', 'get_user_details', 'refund_order'], 'Be helpful.', undefined],
])('tools %j under the prompt %j are %s', (tools, prompt, domain) => {
  expect(detectTauDomain(tools, prompt)).toBe(domain);
});

describe.skipIf(!tauDir).each(TAU1_DOMAINS)(tauTitle('the files of %s', tauDir), (domain) => {
  test('have the listed sizes', () => {
    const files = readTauFiles(domain);
    for (const { name, size } of TAU_FILES[domain]) expect(withUnixLineEnds(files[name])).toHaveLength(size);
  });

  test('include a policy that tells the domain', () => {
    expect(detectTauDomain([], new TextDecoder().decode(readTauFiles(domain)['wiki.md']))).toBe(domain);
  });
});
