import { expect, test, vi } from 'vitest';
import { applySetup } from '../../../core/world/setup.ts';
import { ADAS_LINE, openTelecom } from './testing/world.ts';

test("the phone learns of its line's status at once, and its service follows at the next search", async () => {
  const { call, holds, at } = await openTelecom();
  const hasService = () => holds('assert_service_status', { expected_status: 'connected' });
  call('suspend_line', { ...ADAS_LINE, reason: 'Lost' });
  expect([at('phone.surroundings.line_active'), hasService()]).toEqual([false, true]);
  call('reboot_device');
  call('resume_line', ADAS_LINE);
  expect([at('phone.surroundings.line_active'), hasService()]).toEqual([true, false]);
  call('reboot_device');
  expect(hasService()).toBe(true);
});

test('data runs out at the limit plus what was refueled', async () => {
  const { call, prepare, holds } = await openTelecom();
  prepare('set_data_usage', { ...ADAS_LINE, data_used_gb: 5 });
  const exceededAfterEach = [1, 0.5].map((gb_amount) => {
    call('refuel_data', { ...ADAS_LINE, gb_amount });
    return holds('assert_mobile_data_usage_exceeded', { expected_status: true });
  });
  expect(exceededAfterEach).toEqual([true, false]);
});

test("a request reaches the phone, and paying it is the customer's change to the bill", async () => {
  const { call, ask, at } = await openTelecom();
  call('send_payment_request', { customer_id: 'C1', bill_id: 'B3' });
  expect(ask('check_payment_request')).toBe('You have a payment request for bill B3 of 7.0 USD.');
  expect(call('make_payment')).toMatchObject({
    result: 'Payment of 7.0 USD has been made for bill B3.',
    changes: [{ key: 'B3', value: { status: 'Paid' } }, { key: 'surroundings' }],
  });
  expect(at('phone.surroundings.payment_request')).toBeNull();
});

test("another customer's request does not reach it", async () => {
  const { call, at } = await openTelecom();
  call('send_payment_request', { customer_id: 'C2', bill_id: 'B5' });
  expect(at('phone.surroundings.payment_request')).toBeNull();
});

test('of two awaited bills, the second is shown as the first is paid', async () => {
  const { world, call, at } = await openTelecom();
  applySetup(world, { 'bills.B3.status': 'Awaiting Payment', 'bills.B2.status': 'Awaiting Payment' });
  call('check_status_bar');
  call('make_payment');
  expect(at('phone.surroundings.payment_request')).toEqual({ bill_id: 'B2', amount_due: 21.5, paid: false });
});

test('it does nothing while the phone has no number', async () => {
  const { world, call } = await openTelecom();
  applySetup(world, { 'phone.surroundings.phone_number': null });
  expect(call('enable_roaming', ADAS_LINE).changes).toMatchObject([{ table: 'lines' }]);
});

test('a number that is on no line is an error', async () => {
  const { prepare, at } = await openTelecom();
  expect(() => prepare('set_user_info', { name: 'Ada', phone_number: '555-0100' })).toThrow('no line has');
  expect(at('phone.surroundings.phone_number')).toBe('555-0101');
});

test('a call that changes nothing runs no SQL', async () => {
  const { world, call } = await openTelecom();
  call('reboot_device');
  const statements = vi.spyOn(world.database, 'grid');
  for (const tool of ['reboot_device', 'reseat_sim_card', 'run_speed_test']) call(tool);
  call('disable_roaming', ADAS_LINE);
  expect(statements).not.toHaveBeenCalled();
  call('toggle_data');
  expect(statements).toHaveBeenCalled();
});
