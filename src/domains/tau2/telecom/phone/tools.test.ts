import { describe, expect, test } from 'vitest';
import { ADAS_LINE, openTelecom } from '../testing/world.ts';

const mode = (mode) => ['set_network_mode_preference', { mode }];
const ABROAD = ['set_user_location', { abroad: true }];
const SEARCH = 'simulate_network_search';

/** The phone after these steps, each a name or a name with arguments. */
async function after(...steps) {
  const telecom = await openTelecom();
  for (const step of steps) telecom.prepare(...[step].flat());
  return telecom;
}

test.for([
  [[], '📶³ Good | 5G | 📱 Data Enabled'],
  [[SEARCH], '📶⁴ Excellent | 5G | 📱 Data Enabled'],
  [['turn_data_on'], '📶³ Good | 5G | 📱 Data Enabled'],
  [['turn_roaming_off'], '📶⁴ Excellent | 5G | 📱 Data Enabled'],
  [['toggle_wifi', 'toggle_wifi_calling', mode('5g')], '📶³ Good | 5G | 📱 Data Enabled'],
  [[mode('3g_only'), 'toggle_data_saver_mode'], '📶² Fair | 3G | 📱 Data Enabled | 🔽 Data Saver'],
  [[mode('2g_only'), 'turn_data_saver_mode_on', 'turn_data_off'], '📶¹ Poor | 2G | 📵 Data Disabled'],
  [['unseat_sim_card'], '📵 No Signal | 📵 Data Disabled'],
  [['unseat_sim_card', 'reseat_sim_card'], '📶⁴ Excellent | 5G | 📱 Data Enabled'],
  [[['lock_sim_card', { mode: 'pin' }], 'reseat_sim_card'], '📵 No Signal | 📵 Data Disabled'],
  [['break_apn_settings', 'reboot_device'], '📵 No Signal | 📵 Data Disabled'],
  [['break_apn_settings', 'reset_apn_settings'], '📵 No Signal | 📵 Data Disabled'],
  [['connect_vpn', 'toggle_airplane_mode'], '✈️ Airplane Mode'],
  [['toggle_airplane_mode', 'connect_vpn'], '✈️ Airplane Mode | 🔒 VPN Connected'],
  [['connect_vpn', 'turn_airplane_mode_off'], '📶⁴ Excellent | 5G | 📱 Data Enabled'],
])('after %j the status bar shows %s', async ([steps, marks]) => {
  expect((await after(...steps)).ask('check_status_bar')).toBe(`Status Bar: ${marks} | 🔋 55%`);
});

test.for([
  [[], '220.00 Mbps (Excellent)'],
  [[SEARCH, 'connect_vpn'], '275.00 Mbps (Excellent)'],
  [[mode('4g_only')], '44.00 Mbps (Good)'],
  [['break_vpn'], '22.00 Mbps (Fair)'],
  [['break_vpn', 'toggle_data_saver_mode'], '4.40 Mbps (Poor)'],
  [[mode('3g_only')], '1.50 Mbps (Poor)'],
  [[mode('2g_only'), 'break_vpn'], '0.01 Mbps (Very Poor)'],
  [['break_vpn', 'disconnect_vpn'], '220.00 Mbps'],
  [['break_vpn', 'disconnect_vpn', 'connect_vpn'], '22.00 Mbps'],
  [['toggle_data'], 'No Connection'],
  [[['set_data_usage', { ...ADAS_LINE, data_used_gb: 4 }]], 'No Connection'],
  [[ABROAD, 'toggle_roaming'], 'No Connection'],
  [[ABROAD, ['enable_roaming', ADAS_LINE]], 'No Connection'],
  [[ABROAD, ['enable_roaming', ADAS_LINE], 'toggle_roaming'], '275.00 Mbps'],
])('after %j the speed test says %s', async ([steps, words]) => {
  const { ask, holds } = await after(...steps);
  expect(ask('run_speed_test')).toContain(`: ${words}`);
  expect(holds('assert_mobile_data_status', { expected_status: words !== 'No Connection' })).toBe(true);
});

test.for([
  [[], true],
  [[mode('3g_only')], true],
  [[mode('2g_only')], false],
  [['toggle_data'], false],
  [['break_apn_mms_setting'], false],
  [[['set_apn_settings', { apn_settings: { mmsc_url: '' } }]], true],
  [[['remove_app_permission', { app_name: 'messaging', permission: 'SMS' }]], false],
  [[['remove_app_permission', { app_name: 'messaging', permission: 'storage' }]], false],
  [[['remove_app_permission', { app_name: 'messaging', permission: 'phone' }]], true],
  [[['set_wifi_calling', { enabled: true }]], true],
  [[['set_wifi_calling', { enabled: false, mms_over_wifi: true }]], true],
  [
    [
      ['set_wifi_calling', { enabled: false, mms_over_wifi: true }],
      ['set_wifi_calling', { enabled: true }],
    ],
    false,
  ],
])('after %j MMS works: %s', async ([steps, works]) => {
  const { ask, holds } = await after(...steps);
  expect(ask('can_send_mms')).toContain(works ? 'can send' : 'cannot send');
  expect(holds('assert_can_send_mms', { expected_status: works })).toBe(true);
});

test('a broken VPN stays in its own run', async () => {
  await after('break_vpn');
  expect((await after('connect_vpn')).ask('check_vpn_status')).toContain("<PerformanceLevel.EXCELLENT: 'excellent'>");
});

test('a missing SIM hides its lock', async () => {
  const { ask, call } = await after(['lock_sim_card', { mode: 'puk' }], 'unseat_sim_card');
  expect(ask('check_sim_status')).toContain('No SIM card');
  expect(ask('check_network_status')).toContain('SIM Card Status: missing\nCellular Connection: no_service');
  call('reseat_sim_card');
  expect(ask('check_sim_status')).toContain('PUK');
});

describe('APN settings', () => {
  test('new ones start from the defaults, not from the old ones', async () => {
    const { call, at } = await after('break_apn_settings', 'break_apn_mms_setting');
    const defaults = (await after()).at('phone.device.active_apn_settings');
    call('set_apn_settings', { apn_settings: { mms_port: 80, mms_apn: null } });
    expect(at('phone.device.active_apn_settings')).toEqual({ ...defaults, mms_port: 80, mms_apn: null });
    expect(at('phone.device.network_connection_status')).toBe('connected');
  });

  test('a reset waits for one reboot', async () => {
    const { ask } = await after('break_apn_settings', 'break_apn_mms_setting', 'reset_apn_settings');
    expect(ask('check_apn_settings')).toMatch(/broken\n.*Not Set/);
    expect(ask('reboot_device')).toMatch(/^Resetting APN settings...\nRestarting.*\nStatus Bar: 📶⁴/);
    expect(ask('check_apn_settings')).toMatch(/internet\n.*http/);
    expect(ask('reboot_device')).toMatch(/^Restarting/);
  });

  test.for([
    { mmsc: 'x' },
    { constructor: 'x' },
    { apn_name: 'other' },
    { apn_name: null },
    { mms_port: 1.5 },
    { mmsc_url: 5 },
    { reset_at_reboot: null },
    'internet',
  ])('%j is an error', async (apn_settings) => {
    expect((await after()).call('set_apn_settings', { apn_settings }).error).toBe('invalid_arguments');
  });
});

test('permissions are granted in lower case, and listed in a fixed order', async () => {
  const { ask } = await after();
  expect(ask('check_installed_apps')).toMatch(/: messaging, clock$/);
  expect(ask('check_app_permissions', { app_name: 'messaging' })).toMatch(/: sms, storage, phone\.$/);
  expect(ask('check_app_status', { app_name: 'clock' })).toMatch(/None granted\.$/);
  expect(ask('grant_app_permission', { app_name: 'clock', permission: 'Network' })).toContain("'network' granted");
  expect(ask('check_app_status', { app_name: 'clock' })).toMatch(/Granted:\n {3}- network$/);
});

test.for([
  [[], 'grant_app_permission', { app_name: 'Clock', permission: 'sms' }, /not found.*\nStatus Bar/],
  [[], 'grant_app_permission', { app_name: 'clock', permission: 'gps' }, /not tracked.*\nStatus Bar/],
  [[], 'check_app_status', { app_name: 'constructor' }, /not found on this phone\.$/],
  [[], ...mode('4G_ONLY'), /not a valid option.*\nStatus Bar/],
  [[], 'disconnect_vpn', {}, /^No active VPN.*\nStatus Bar/],
  [[], 'make_payment', {}, /^You do not have a payment request\.$/],
  [['connect_vpn'], 'connect_vpn', {}, /^VPN already connected\.$/],
  [['toggle_airplane_mode'], 'toggle_wifi', {}, /^Cannot change Wi-Fi.*\nStatus Bar/],
])('after %j, %s %j is refused with an ordinary result', async ([steps, tool, args, words]) => {
  expect((await after(...steps)).call(tool, args)).toEqual({ result: expect.stringMatching(words), changes: [] });
});

test.for([
  ['assert_service_status', { expected_status: 'no_service' }, 'unseat_sim_card'],
  ['assert_internet_speed', { expected_speed: 275, expected_desc: null }, SEARCH],
  ['assert_internet_speed', { expected_speed: 0, expected_desc: 'NO connection' }, 'toggle_data'],
  ['assert_internet_not_excellent', {}, 'toggle_data'],
  ['assert_airplane_mode_status', { expected_status: true }, 'turn_airplane_mode_on'],
  ['assert_mobile_roaming_status', { expected_status: true }, 'turn_roaming_on'],
  ['assert_mobile_data_saver_mode_status', { expected_status: true }, 'turn_data_saver_mode_on'],
])('%s %j holds only after %s', async ([name, args, step]) => {
  const { holds, prepare } = await after();
  expect(holds(name, args)).toBe(false);
  prepare(step);
  expect(holds(name, args)).toBe(true);
});
