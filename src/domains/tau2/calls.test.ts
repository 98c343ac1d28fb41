import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { descend } from '../../core/database/path.ts';
import { tryParseJson } from '../../core/json.ts';
import { openWorld } from '../../core/run/open-world.ts';
import { executeCall } from '../../core/world/execute-call.ts';
import { tau2CallsFile, tau2Dir, tauTitle } from '../../testing/tau.ts';
import { tauImage } from '../tau/testing/world.ts';
import { BROKEN_VPN } from './telecom/phone/vpn.ts';

const SIDES = { assistant: 'agent', user: 'customer' };

const cases = (tau2CallsFile ? readFileSync(tau2CallsFile, 'utf8').trim().split('\n') : []).map((text, index) => ({
  line: index + 1,
  ...JSON.parse(text),
}));

/** Telecom's rows as upstream holds them: the carrier's in lists, and nothing that remembers a broken VPN. */
function telecomData(state) {
  const { phone, ...carrier } = structuredClone(state.snapshot());
  delete phone[BROKEN_VPN];
  const lists = Object.entries(carrier).map(([table, rows]) => [table, Object.values(rows)]);
  return { db: Object.fromEntries(lists), user_db: phone };
}

/** Of a large database, a copy of only these rows. */
function someRows(state, rows) {
  const db = {};
  for (const [table, key] of rows) (db[table] ??= {})[key] = structuredClone(state.row(table, key));
  return { db };
}

function expectChanges({ domain, changed }, before, after) {
  const rows = [
    ...changed.map(({ path }) => path.slice(1, 3)),
    ...[...after.changed].flatMap(([table, written]) => [...written.keys()].map((key) => [table, key])),
  ];
  const dataOf = domain === 'telecom' ? telecomData : (state) => someRows(state, rows);
  const expected = dataOf(before);
  for (const { path, value, removed } of changed) {
    const parent = descend(expected, path.slice(0, -1).map(String));
    if (!removed) parent[path.at(-1)] = value;
    else if (Array.isArray(parent)) parent.length = Math.min(parent.length, path.at(-1));
    else delete parent[path.at(-1)];
  }
  expect(dataOf(after)).toEqual(expected);
}

function expectResult(world, { requestor, name, arguments: args, error, result }) {
  const ours = executeCall(world, { tool: name, args: JSON.stringify(args) }, SIDES[requestor]);
  const call = `${name} ${JSON.stringify(args)}`;
  expect(ours.result.startsWith('Error:'), `${call}: ${ours.result}`).toBe(error);
  // That code is for a tool that crashed.
  expect(ours.error, call).not.toBe('tool_error');
  if (!error) expect(typeof result === 'string' ? ours.result : tryParseJson(ours.result), call).toEqual(result);
}

function expectAssertion({ image, state }, { func_name, arguments: args, assert_value, met, error }) {
  const assertion = image.domain.assertions.find(({ name }) => name === func_name);
  expect(assertion, func_name).toBeDefined();
  const isMet = () => assertion.holds(args, state) === assert_value;
  if (error) expect(isMet, func_name).toThrow(expect.objectContaining({ code: expect.any(String) }));
  else expect(isMet(), `${func_name} ${JSON.stringify(args)}`).toBe(met);
}

describe.skipIf(!tau2CallsFile)(tauTitle("calls recorded from tau2-bench's tools", tau2CallsFile), () => {
  test.for(cases)('line $line, $domain', { timeout: 30_000 }, async (recorded) => {
    const image = await tauImage(`tau2-${recorded.domain}${recorded.solo ? '-solo' : ''}`);
    const steps = recorded.initial_state?.initialization_actions ?? [];
    const prepare = steps.map((step) => ({ tool: step.func_name, args: step.arguments }));
    const open = () => openWorld(image, { prepare }, (work) => work());
    if (recorded.init_error) {
      expect(open).toThrow(expect.objectContaining({ problem: expect.objectContaining({ code: 'setup_failed' }) }));
      return;
    }
    const world = open();
    onTestFinished(() => world.close());
    for (const call of recorded.calls) expectResult(world, call);
    expectChanges(recorded, image.state, world.state);
    for (const assertion of recorded.assertions ?? []) expectAssertion(world, assertion);
  });

  test('telecom loads with every default, as upstream does', async () => {
    const { state } = await tauImage('tau2-telecom');
    const loaded = JSON.parse(readFileSync(join(tau2Dir, 'telecom/loaded.json'), 'utf8'));
    expect(telecomData(state)).toEqual(loaded);
    // Results show the carrier's records, so their fields' order counts too.
    expect(JSON.stringify(telecomData(state).db)).toBe(JSON.stringify(loaded.db));
  });
});
