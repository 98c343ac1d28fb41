import { expect, test } from 'vitest';
import { requiredArguments } from '../../../core/domain/arguments.ts';
import { ADAS_LINE, openTelecom } from './testing/world.ts';

test('loading fills in defaults, and writes times with a space', async () => {
  const { at } = await openTelecom();
  expect(at('devices.D1')).toMatchObject({ activation_date: '2024-03-04 05:06:07', last_esim_transfer_date: null });
  expect(at('lines.L2')).toMatchObject({ data_used_gb: 0, roaming_enabled: false, suspension_start_date: null });
  expect(at('phone.device')).toMatchObject({
    battery_level: 55,
    vpn_details: null,
    active_apn_settings: { mms_port: null },
  });
});

test('each side has only its own tools, and nobody has a routine or `done`', async () => {
  const { call } = await openTelecom();
  expect(call('toggle_data', {}, 'agent').error).toBe('other_side');
  expect(call('get_data_usage', ADAS_LINE, 'customer').error).toBe('other_side');
  expect(call('break_vpn', {}, 'customer').error).toBe('unknown_tool');
  expect(call('done', {}, 'agent').error).toBe('unknown_tool');
});

test('solo, the agent has the phone too, and `done` ends the run where a transfer does not', async () => {
  const { call } = await openTelecom('solo');
  expect(call('toggle_data', {}, 'agent').result).toMatch(/^Mobile Data is now OFF/);
  expect(call('toggle_data', {}, 'customer').error).toBe('other_side');
  expect(call('transfer_to_human_agents', { summary: 'Locked.' })).toEqual({
    result: 'Transfer successful',
    changes: [],
  });
  expect(call('done').terminal).toBe(true);
});

test('the samples are lines with their owners', async () => {
  const { world } = await openTelecom();
  expect(world.image.info.samples.at(-1)).toEqual({ name: 'Bo Example', phone_number: '555-0104', status: 'Active' });
});

test('every assertion is put into English and Chinese from its required arguments alone', async () => {
  const { world } = await openTelecom();
  for (const assertion of world.image.domain.assertions) {
    const { en, zh } = assertion.describe(Object.fromEntries(requiredArguments(assertion).map((name) => [name, 7])));
    expect(en).toMatch(/^[a-z]/);
    expect(zh).toMatch(/^\p{Script=Han}/u);
    expect(en + zh).not.toContain('undefined');
  }
});

test('an assertion of the opposite says so', async () => {
  const { world } = await openTelecom();
  const { describe } = world.image.domain.assertions.find(({ name }) => name === 'assert_mobile_data_status');
  expect(describe({ expected_status: true }).en).toBe('mobile data works');
  expect(describe({ expected_status: false }).en).toBe('mobile data does not work');
});
