import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { canonicalJson, tryParseJson } from '../../core/json.ts';
import { readTauFiles, tauCallsFile, tauDir, tauTitle } from '../../testing/tau.ts';
import { TAU1_DOMAINS, TAU_TOOLS } from './data.ts';
import { createTauDomain } from './index.ts';
import { openTau, tauImage } from './testing/world.ts';

const HASHES = { 'tau-airline': 'f212eeda89b98623', 'tau-retail': 'd991536bad97041c' };

describe.skipIf(!tauDir).each(TAU1_DOMAINS)(tauTitle('%s', tauDir), (name) => {
  test('starts from the pinned hash', async () => {
    const image = await tauImage(name);
    expect(image.hasher.hash(image.state, image.scope())).toBe(HASHES[name]);
  });

  test('has the tools that detection expects', async () => {
    const { info } = await tauImage(name);
    expect(info.tools.map((tool) => tool.name).sort()).toEqual(TAU_TOOLS[name].toSorted());
  });

  test('offers sample rows', async () => {
    expect((await tauImage(name)).info.samples).toHaveLength(5);
  });

  test("keeps each file's record order, even for ids that look like integers", async () => {
    const { state, stateTables } = await tauImage(name);
    const files = readTauFiles(name);
    for (const table of stateTables) {
      const text = new TextDecoder().decode(files[`${table.name}.json`]);
      const ids = [...text.matchAll(/^ {4}"(.+)": \{/gm)].map((match) => match[1]);
      expect([...state.rows(table.name)].map(([id]) => id)).toEqual(ids);
    }
  });

  test('takes a checkout with Windows line ends for the same domain', async () => {
    const files = readTauFiles(name);
    for (const [file, bytes] of Object.entries(files)) {
      files[file] = new TextEncoder().encode(new TextDecoder().decode(bytes).replace(/\r?\n/g, '\r\n'));
    }
    expect((await createTauDomain(name, files)).policy).toBe((await tauImage(name)).info.policy);
  });

  test('refuses an altered file by name', async () => {
    const files = readTauFiles(name);
    files['users.json'][100] ^= 1;
    await expect(createTauDomain(name, files)).rejects.toMatchObject({
      problem: { code: 'data_altered', name: 'users.json' },
    });
  });

  test.each(['__proto__', 'constructor', 42, null, ['x']])('finds no user %j', async (user_id) => {
    const { call } = await openTau(name);
    expect(call('get_user_details', { user_id })).toMatchObject({
      error: 'user_not_found',
      result: expect.stringMatching(/^Error: /),
    });
  });
});

describe.skipIf(!tauCallsFile)(tauTitle("calls recorded from upstream's tools", tauCallsFile), () => {
  const lines = tauCallsFile ? readFileSync(tauCallsFile, 'utf8').trim().split('\n') : ['{}'];

  test.for(lines.map((line, index) => [index + 1, JSON.parse(line)]))('line %i', async ([, vector]) => {
    const { world, call } = await openTau(`tau-${vector.domain}`);
    for (const { tool, args, error, result } of vector.calls) {
      const ours = call(tool, args);
      expect(ours.result.startsWith('Error:'), `${tool}: ${ours.result}`).toBe(Boolean(error));
      expect(ours.error).not.toBe('tool_error');
      if (result !== undefined)
        expect(typeof result === 'string' ? ours.result : tryParseJson(ours.result)).toEqual(result);
      if (ours.changes.length > 0) expect(world.image.info.tools.find(({ name }) => name === tool).writes).toBe(true);
    }
    const changed = [...world.state.changed].map(([table, rows]) => [table, Object.fromEntries(rows)]);
    expect(JSON.parse(canonicalJson(Object.fromEntries(changed)))).toEqual(JSON.parse(canonicalJson(vector.changed)));
  });
});
