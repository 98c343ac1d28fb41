import { ToolRefusal, type Assertion } from '../../../../core/domain/domain.ts';
import { asText } from '../../../tau/arguments.ts';
import { number, objectOf, text } from '../../../tau/schema.ts';
import { asFinite } from '../../typed-tools.ts';
import { billOf, bills, CUSTOMER_ID, LINE, lineOf } from './tables.ts';

const TOLERANCE_GB = 1e-6;
const BILL_ID = text("The bill's id.");

export const CARRIER_ASSERTIONS: Assertion[] = [
  {
    name: 'assert_data_refueling_amount',
    parameters: objectOf({ ...LINE, expected_amount: number('In GB.') }),
    describe: ({ line_id, expected_amount }) => ({
      en: `line ${line_id} has been refueled with exactly ${expected_amount} GB`,
      zh: `线路 ${line_id} 恰好加购了 ${expected_amount} GB 流量`,
    }),
    holds: (args, state) =>
      Math.abs(lineOf({ state }, args).data_refueling_gb - asFinite(args.expected_amount, 'expected_amount')) <
      TOLERANCE_GB,
  },
  {
    name: 'assert_line_status',
    parameters: objectOf({ ...LINE, expected_status: text("Such as 'Active' or 'Suspended'.") }),
    describe: ({ line_id, expected_status }) => ({
      en: `line ${line_id} is ${expected_status}`,
      zh: `线路 ${line_id} 的状态是 ${expected_status}`,
    }),
    holds: (args, state) => lineOf({ state }, args).status === asText(args.expected_status, 'expected_status'),
  },
  {
    name: 'assert_no_overdue_bill',
    parameters: objectOf({ overdue_bill_id: BILL_ID }),
    describe: ({ overdue_bill_id }) => ({
      en: `nothing is owed on bill ${overdue_bill_id}`,
      zh: `账单 ${overdue_bill_id} 没有欠款`,
    }),
    holds(args, state) {
      const id = asText(args.overdue_bill_id, 'overdue_bill_id');
      return !bills.has({ state }, id) || bills.get({ state }, id).status === 'Paid';
    },
  },
  {
    name: 'assert_overdue_bill_exists',
    parameters: objectOf({ customer_id: CUSTOMER_ID, overdue_bill_id: BILL_ID }),
    describe: ({ customer_id, overdue_bill_id }) => ({
      en: `bill ${overdue_bill_id} of customer ${customer_id} is overdue`,
      zh: `顾客 ${customer_id} 的账单 ${overdue_bill_id} 已逾期`,
    }),
    // As upstream, it is never false: any other bill is an error.
    holds(args, state) {
      const { bill_id, status } = billOf({ state }, args.customer_id, args.overdue_bill_id);
      if (status !== 'Overdue') throw new ToolRefusal('not_overdue', `bill ${bill_id} is ${status}, not Overdue`);
      return true;
    },
  },
];
