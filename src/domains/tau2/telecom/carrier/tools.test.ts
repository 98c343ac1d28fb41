import { describe, expect, test } from 'vitest';
import { ADAS_LINE, openTelecom } from '../testing/world.ts';

const BOS_LINE = { customer_id: 'C2', line_id: 'L4' };
const OVERDUE = { ...ADAS_LINE, new_bill_id: 'B9', contract_ended: false };

describe('lookups', () => {
  test("a number finds the first customer who has it, as their own or a line's", async () => {
    const { ask } = await openTelecom();
    const found = ['555-0100', '555-0104', '555-0102'].map((phone_number) =>
      ask('get_customer_by_phone', { phone_number }),
    );
    expect(found.map(({ customer_id }) => customer_id)).toEqual(['C1', 'C2', 'C1']);
  });

  test('a name in any letter case needs the date of birth too', async () => {
    const { ask } = await openTelecom();
    expect(ask('get_customer_by_name', { full_name: 'ADA example', dob: '1990-01-02' })).toMatchObject([
      { customer_id: 'C1' },
    ]);
    expect(ask('get_customer_by_name', { full_name: 'Ada Example', dob: '1980-03-04' })).toEqual([]);
  });

  test.for([
    ['L1', 'line_id'],
    ['D1', 'device_id'],
    ['B1', 'bill_id'],
    ['C1', 'customer_id'],
    ['P1', 'plan_id'],
  ])('the first letter of %s picks its table', async ([id, field]) =>
    expect((await openTelecom()).ask('get_details_by_id', { id })[field]).toBe(id),
  );

  test.for([
    [undefined, ['B2', 'B3', 'B1']],
    [null, ['B2', 'B3', 'B1']],
    [1, ['B2']],
    [0, []],
    [-1, ['B2', 'B3']],
  ])("bills come latest first, ties in the account's order, up to a limit of %s", async ([limit, ids]) => {
    const { ask } = await openTelecom();
    expect(ask('get_bills_for_customer', { customer_id: 'C1', limit }).map(({ bill_id }) => bill_id)).toEqual(ids);
  });

  test('usage is floats as text', async () => {
    expect((await openTelecom()).ask('get_data_usage', ADAS_LINE)).toEqual({
      line_id: 'L1',
      data_used_gb: '1.5',
      data_limit_gb: '4.0',
      data_refueling_gb: '0.0',
      cycle_end_date: '2025-02-28',
    });
  });
});

describe('lines', () => {
  test('a suspension is dated, and resuming clears the date', async () => {
    const { ask, at } = await openTelecom();
    const { line } = ask('suspend_line', { ...ADAS_LINE, reason: 'Lost' });
    expect(line).toMatchObject({ status: 'Suspended', suspension_start_date: '2025-02-25' });
    expect(at('lines.L1')).toEqual(line);
    expect(ask('resume_line', ADAS_LINE).line).toMatchObject({ status: 'Active', suspension_start_date: null });
  });

  test('a line that is pending activation can be resumed', async () => {
    expect((await openTelecom()).ask('resume_line', { customer_id: 'C1', line_id: 'L2' }).line.status).toBe('Active');
  });

  test('roaming that is so already is no error, and no change', async () => {
    const { call, at } = await openTelecom();
    expect(call('disable_roaming', ADAS_LINE)).toEqual({ result: 'Roaming was already disabled', changes: [] });
    expect(call('enable_roaming', ADAS_LINE).result).toBe('Roaming enabled successfully');
    expect(at('lines.L1.roaming_enabled')).toBe(true);
  });
});

describe('billing', () => {
  test('refueling charges the draft bill, unrounded', async () => {
    const { ask, at } = await openTelecom();
    expect(ask('refuel_data', { ...BOS_LINE, gb_amount: 3 })).toEqual({
      message: 'Successfully added 3 GB of data for line L4 for $0.30',
      new_data_refueling_gb: '3.0',
      charge: '0.30000000000000004',
    });
    expect(at('bills.B00000001')).toMatchObject({
      total_due: 0.2 + 3 * 0.1,
      line_items: [
        { description: 'Data refueling: 3 GB at $0.1/GB', amount: 3 * 0.1, date: '2025-02-25', item_type: 'Charge' },
      ],
    });
  });

  test('with no draft, refueling any line opens one under the first free id, once', async () => {
    const { call, at } = await openTelecom();
    call('refuel_data', { customer_id: 'C1', line_id: 'L3', gb_amount: 10 });
    call('refuel_data', { ...ADAS_LINE, gb_amount: 20 });
    expect(at('customers.C1.bill_ids')).toEqual(['B3', 'B1', 'B2', 'B00000002']);
    expect(at('bills.B00000002')).toMatchObject({
      period_start: '2025-03-01',
      period_end: '2025-03-31',
      issue_date: '2025-03-01',
      due_date: '2025-03-15',
      total_due: 3,
      status: 'Draft',
    });
  });

  test('even a paid bill can be asked for, but only one at a time', async () => {
    const { call, at } = await openTelecom();
    call('send_payment_request', { customer_id: 'C1', bill_id: 'B1' });
    expect(at('bills.B1.status')).toBe('Awaiting Payment');
    expect(call('send_payment_request', { customer_id: 'C1', bill_id: 'B2' }).error).toBe('bill_outstanding');
  });
});

test.for([
  ['get_customer_by_id', { customer_id: 'C9' }, 'customer_not_found'],
  ['get_customer_by_phone', { phone_number: '5550100' }, 'customer_not_found'],
  ['get_customer_by_name', { full_name: 'Ada Example', dob: 1990 }, 'invalid_arguments'],
  ['get_details_by_id', { id: 'l1' }, 'invalid_arguments'],
  ['get_details_by_id', { id: 'P9' }, 'plan_not_found'],
  ['get_bills_for_customer', { customer_id: 'C1', limit: 1.5 }, 'invalid_arguments'],
  ['get_data_usage', { customer_id: 'C1', line_id: 'L4' }, 'line_not_found'],
  ['suspend_line', { customer_id: 'C1', line_id: 'L2', reason: '' }, 'wrong_line_status'],
  ['suspend_line', { ...ADAS_LINE, reason: 1 }, 'invalid_arguments'],
  ['resume_line', ADAS_LINE, 'wrong_line_status'],
  ['resume_line', { customer_id: 'C1', line_id: 'L3' }, 'wrong_line_status'],
  ['send_payment_request', { customer_id: 'C1', bill_id: 'B5' }, 'bill_not_found'],
  ['refuel_data', { ...ADAS_LINE, gb_amount: 0 }, 'invalid_arguments'],
  ['refuel_data', { ...ADAS_LINE, gb_amount: '2' }, 'invalid_arguments'],
  ['refuel_data', { ...ADAS_LINE, gb_amount: true }, 'invalid_arguments'],
])('%s refuses %j', async ([tool, args, error]) => {
  expect((await openTelecom()).call(tool, args)).toMatchObject({ error, changes: [] });
});

describe('suspending a line for an overdue bill', () => {
  test.for([
    [false, null],
    [true, '2025-01-31'],
  ])("adds last month's bill; contract ended: %s", async ([contract_ended, contract_end_date]) => {
    const { prepare, at } = await openTelecom();
    prepare('suspend_line_for_overdue_bill', { ...OVERDUE, contract_ended });
    expect(at('lines.L1')).toMatchObject({
      status: 'Suspended',
      suspension_start_date: '2025-02-25',
      contract_end_date,
    });
    expect(at('customers.C1.bill_ids.3')).toBe('B9');
    expect(at('bills.B9')).toEqual({
      bill_id: 'B9',
      customer_id: 'C1',
      period_start: '2025-01-01',
      period_end: '2025-01-31',
      issue_date: '2025-01-01',
      total_due: 20,
      due_date: '2025-01-15',
      line_items: [{ description: 'Charge for line L1', amount: 20, date: '2025-02-25', item_type: 'Charge' }],
      status: 'Overdue',
    });
  });

  test.for([
    [{ line_id: 'L2' }, 'must be Active'],
    [BOS_LINE, 'B5 is Overdue already'],
    [{ new_bill_id: 'B1' }, 'there is a bill B1 already'],
  ])('fails whole with %j', async ([args, cause]) => {
    const { prepare, world } = await openTelecom();
    const before = world.state;
    expect(() => prepare('suspend_line_for_overdue_bill', { ...OVERDUE, ...args })).toThrow(cause);
    expect(world.state).toBe(before);
  });
});

describe('assertions', () => {
  test('the refueled amount is right to a millionth', async () => {
    const { call, holds } = await openTelecom();
    for (const gb_amount of [0.1, 0.2]) call('refuel_data', { ...ADAS_LINE, gb_amount });
    const hasAmount = (expected_amount) => holds('assert_data_refueling_amount', { ...ADAS_LINE, expected_amount });
    expect([0.3, 0.30001].map(hasAmount)).toEqual([true, false]);
  });

  test("a line's status is exact", async () => {
    const { holds } = await openTelecom();
    const hasStatus = (expected_status) => holds('assert_line_status', { ...ADAS_LINE, expected_status });
    expect(['Active', 'Suspended'].map(hasStatus)).toEqual([true, false]);
  });

  test('nothing is owed only on a bill that is paid or absent', async () => {
    const { holds } = await openTelecom();
    const isClear = (overdue_bill_id) => holds('assert_no_overdue_bill', { overdue_bill_id });
    expect(['B1', 'B9', 'B2', 'B5'].map(isClear)).toEqual([true, true, false, false]);
  });

  test("a bill that is not the customer's overdue one is an error", async () => {
    const { holds } = await openTelecom();
    const exists = (customer_id, overdue_bill_id) =>
      holds('assert_overdue_bill_exists', { customer_id, overdue_bill_id });
    expect(exists('C2', 'B5')).toBe(true);
    expect(() => exists('C1', 'B5')).toThrow('customer C1 has no bill B5');
    expect(() => exists('C1', 'B1')).toThrow('bill B1 is Paid');
  });
});
