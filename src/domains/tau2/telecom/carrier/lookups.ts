import { ToolRefusal, type Tool } from '../../../../core/domain/domain.ts';
import { own } from '../../../../core/json.ts';
import { asText, shown, wrongType } from '../../../tau/arguments.ts';
import { integer, objectOf, text } from '../../../tau/schema.ts';
import { asWhole } from '../../typed-tools.ts';
import { orNull, withOptional } from '../arguments.ts';
import { floatText } from '../numbers.ts';
import { CYCLE_END } from './calendar.ts';
import { bills, billsOf, CUSTOMER_ID, customers, devices, LINE, lineOf, lines, plans } from './tables.ts';

const BY_FIRST_LETTER = { L: lines, D: devices, B: bills, C: customers, P: plans };
const DEFAULT_BILLS = 12;

export const LOOKUP_TOOLS: Tool[] = [
  {
    name: 'get_customer_by_phone',
    description:
      "Finds the customer who has a phone number, as their contact number or on one of their lines. The profile lists their lines' and bills' ids.",
    parameters: objectOf({ phone_number: text("With its dashes, shaped like '555-010-0042'.") }),
    run(args, context) {
      const number = asText(args.phone_number, 'phone_number');
      const hasNumber = ({ phone_number }: { phone_number: string }): boolean => phone_number === number;
      const found = customers
        .all(context)
        .find((customer) => hasNumber(customer) || customer.line_ids.some((id) => hasNumber(lines.get(context, id))));
      if (found) return found;
      throw new ToolRefusal('customer_not_found', `no customer has the phone number ${shown(number)}`);
    },
  },
  {
    name: 'get_customer_by_id',
    description: "Reads a customer's profile, which lists their lines' and bills' ids.",
    parameters: objectOf({ customer_id: CUSTOMER_ID }),
    run: (args, context) => customers.get(context, args.customer_id),
  },
  {
    name: 'get_customer_by_name',
    description: 'Lists the customers who have both this name and this date of birth. The list may be empty.',
    parameters: objectOf({
      full_name: text('First and last name, in any letter case.'),
      dob: text('The date of birth, as YYYY-MM-DD.'),
    }),
    run(args, context) {
      const name = asText(args.full_name, 'full_name').toLowerCase();
      const born = asText(args.dob, 'dob');
      return customers
        .all(context)
        .filter(({ full_name, date_of_birth }) => full_name.toLowerCase() === name && date_of_birth === born);
    },
  },
  {
    name: 'get_details_by_id',
    description:
      'Reads one line, device, bill, customer or plan. A line shows its phone number, status, plan, data use, roaming and contract end.',
    parameters: objectOf({
      id: text('It starts with L for a line, D for a device, B for a bill, C for a customer or P for a plan.'),
    }),
    run(args, context) {
      const records = own(BY_FIRST_LETTER, asText(args.id, 'id').charAt(0));
      return (records ?? wrongType('id', 'one that starts with L, D, B, C or P')).get(context, args.id);
    },
  },
  {
    name: 'get_bills_for_customer',
    description: "Lists a customer's bills, the latest first, each with its status, amount and due date.",
    parameters: withOptional(
      { customer_id: CUSTOMER_ID },
      { limit: integer(`How many to list at most. By default ${DEFAULT_BILLS}.`) },
    ),
    run({ customer_id, limit = DEFAULT_BILLS }, context) {
      return billsOf(context, customers.get(context, customer_id))
        .sort((a, b) => Date.parse(b.issue_date) - Date.parse(a.issue_date))
        .slice(0, orNull(asWhole)(limit, 'limit') ?? undefined);
    },
  },
  {
    name: 'get_data_usage',
    description:
      "Reads a line's mobile data in this billing cycle, in GB: what it has used, its plan's limit, and what was added by refueling.",
    parameters: objectOf(LINE),
    run(args, context) {
      const line = lineOf(context, args);
      return {
        line_id: line.line_id,
        data_used_gb: floatText(line.data_used_gb),
        data_limit_gb: floatText(plans.get(context, line.plan_id).data_limit_gb),
        data_refueling_gb: floatText(line.data_refueling_gb),
        cycle_end_date: CYCLE_END,
      };
    },
  },
];
