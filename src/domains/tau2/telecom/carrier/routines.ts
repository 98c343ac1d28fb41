import type { Tool } from '../../../../core/domain/domain.ts';
import { asText } from '../../../tau/arguments.ts';
import { number, objectOf, text } from '../../../tau/schema.ts';
import { asFinite } from '../../typed-tools.ts';
import { asBoolean, boolean } from '../arguments.ts';
import { routine } from '../routine.ts';
import { addCharge, mustHaveNoBill, openBill } from './billing.ts';
import { LAST_CYCLE } from './calendar.ts';
import { changeLine, suspend } from './lines.ts';
import { customers, LINE, lineOf, plans } from './tables.ts';

export const CARRIER_ROUTINES: Tool[] = [
  routine(
    'set_data_usage',
    'Sets how much mobile data a line has used.',
    (args, context) =>
      changeLine(context, lineOf(context, args), { data_used_gb: asFinite(args.data_used_gb, 'data_used_gb') }),
    objectOf({ ...LINE, data_used_gb: number('In GB.') }),
  ),
  routine(
    'suspend_line_for_overdue_bill',
    "Gives the customer an overdue bill for last month's plan, and suspends the line.",
    (args, context) => {
      const line = lineOf(context, args);
      const customer = customers.get(context, args.customer_id);
      const ended = asBoolean(args.contract_ended, 'contract_ended');
      suspend(context, ended ? { ...line, contract_end_date: LAST_CYCLE.end } : line);
      mustHaveNoBill(context, customer, 'Overdue');
      const bill = openBill(context, customer, asText(args.new_bill_id, 'new_bill_id'), LAST_CYCLE, 'Overdue');
      addCharge(context, bill, `Charge for line ${line.line_id}`, plans.get(context, line.plan_id).price_per_month);
    },
    objectOf({
      ...LINE,
      new_bill_id: text('The id that the overdue bill gets.'),
      contract_ended: boolean("Whether the line's contract ran out last month too."),
    }),
  ),
];
