import { expect, test } from 'vitest';
import { domainFinder } from '../../domains/find.ts';
import { fromJsonl, readFixture } from '../../testing/cli.ts';
import { plainHash, plainSnapshot } from '../../testing/plain.ts';
import { call } from '../../testing/runs.ts';
import { executeCall } from './execute-call.ts';
import { canonicalJson } from '../json.ts';
import { hashValue, loadSha256 } from '../database/hasher.ts';
import { loadImage } from './image.ts';
import { World } from './world.ts';

test.each(fromJsonl(readFixture('hash.jsonl')))('hash vector: $name', async ({ state, canonical, hash }) => {
  expect(canonicalJson(state)).toBe(canonical);
  expect(hashValue(await loadSha256(), state)).toBe(hash);
  expect(plainHash(state)).toBe(hash);
});

// Old links replay on these for ever. A change that moves one needs a new version of the domain.
test.each([
  ['shop@1', '6e89a7960692e410'],
  ['shop@2', '6e89a7960692e410'],
  ['library@1', 'a494264384ed4691'],
  ['library@2', 'a494264384ed4691'],
  ['router@1', '22de1682fab6e602'],
])('%s starts at its pinned hash', async (name, hash) => {
  const image = await loadImage(await domainFinder()(name));
  expect(image.hasher.hash(image.state, image.scope())).toBe(hash);
});

test('saved hasher states give the plain hash wherever in the shop a write falls', async () => {
  const image = await loadImage(await domainFinder()('shop'));
  const ids = [...image.state.seeded.get('orders').keys()].sort();
  for (const position of [4900, 0, 2500, 4960, 60]) {
    const world = new World(image);
    const refunded = ids
      .slice(position)
      .some((order_id) => !executeCall(world, call('refund_order', { order_id, amount: 1 })).error);
    expect(refunded).toBe(true);
    const snapshot = plainSnapshot(world.database, image.stateTables);
    expect(image.hasher.hash(world.state, image.scope())).toBe(plainHash(snapshot, image.domain.hashIgnore));
    world.close();
  }
});
