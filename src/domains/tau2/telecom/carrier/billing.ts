import { ToolRefusal, type Tool, type ToolContext } from '../../../../core/domain/domain.ts';
import { wrongType } from '../../../tau/arguments.ts';
import { number, objectOf, text } from '../../../tau/schema.ts';
import { asFinite } from '../../typed-tools.ts';
import { floatText, numberText, twoPlaces } from '../numbers.ts';
import { NEXT_CYCLE, TODAY, type Cycle } from './calendar.ts';
import { changeLine } from './lines.ts';
import {
  billOf,
  bills,
  billsOf,
  CUSTOMER_ID,
  customers,
  LINE,
  lineOf,
  plans,
  type Bill,
  type Customer,
} from './tables.ts';

/** Lists a new, empty bill on the account. `addCharge` stores it. */
export function openBill(
  context: ToolContext,
  customer: Customer,
  id: string,
  cycle: Cycle,
  status: Bill['status'],
): Bill {
  if (bills.has(context, id)) throw new ToolRefusal('bill_exists', `there is a bill ${id} already`);
  customers.put(context, customer.customer_id, { ...customer, bill_ids: [...customer.bill_ids, id] });
  return {
    bill_id: id,
    customer_id: customer.customer_id,
    period_start: cycle.start,
    period_end: cycle.end,
    issue_date: cycle.start,
    total_due: 0,
    due_date: cycle.due,
    line_items: [],
    status,
  };
}

export function addCharge(context: ToolContext, bill: Bill, description: string, amount: number): void {
  bills.put(context, bill.bill_id, {
    ...bill,
    total_due: bill.total_due + amount,
    line_items: [...bill.line_items, { description, amount, date: TODAY, item_type: 'Charge' }],
  });
}

export function mustHaveNoBill(context: ToolContext, customer: Customer, status: Bill['status']): void {
  const [bill] = billsOf(context, customer, status);
  if (bill) throw new ToolRefusal('bill_outstanding', `the customer's bill ${bill.bill_id} is ${status} already`);
}

/** Upstream draws an id at random, which no replay could repeat. */
function freeBillId(context: ToolContext): string {
  for (let count = 1; ; count += 1) {
    const id = `B${String(count).padStart(8, '0')}`;
    if (!bills.has(context, id)) return id;
  }
}

function draftOf(context: ToolContext, customer: Customer): Bill {
  const [draft] = billsOf(context, customer, 'Draft');
  return draft ?? openBill(context, customer, freeBillId(context), NEXT_CYCLE, 'Draft');
}

export const BILLING_TOOLS: Tool[] = [
  {
    name: 'send_payment_request',
    description:
      "Asks the customer, on their phone, to pay a bill. It is Awaiting Payment until they do, and only one of their bills can be so at a time. Check the bill's status first: a paid one would be asked for again.",
    parameters: objectOf({
      customer_id: CUSTOMER_ID,
      bill_id: text("One of that customer's bills, shaped like 'B0042'."),
    }),
    writes: true,
    run(args, context) {
      const bill = billOf(context, args.customer_id, args.bill_id);
      mustHaveNoBill(context, customers.get(context, args.customer_id), 'Awaiting Payment');
      bills.put(context, bill.bill_id, { ...bill, status: 'Awaiting Payment' });
      return `Payment request sent to the customer for bill ${bill.bill_id}`;
    },
  },
  {
    name: 'refuel_data',
    description:
      "Adds mobile data to a line, on top of its plan's limit. The customer's next bill is charged at the plan's refueling price for each GB.",
    parameters: objectOf({ ...LINE, gb_amount: number('How many GB to add. Above 0.') }),
    writes: true,
    run(args, context) {
      const line = lineOf(context, args);
      const amount = asFinite(args.gb_amount, 'gb_amount');
      if (amount <= 0) wrongType('gb_amount', 'above 0');
      const price = plans.get(context, line.plan_id).data_refueling_price_per_gb;
      const charge = amount * price;
      const added = `${numberText(amount)} GB`;
      const draft = draftOf(context, customers.get(context, args.customer_id));
      addCharge(context, draft, `Data refueling: ${added} at $${floatText(price)}/GB`, charge);
      const refueled = changeLine(context, line, { data_refueling_gb: line.data_refueling_gb + amount });
      return {
        message: `Successfully added ${added} of data for line ${line.line_id} for $${twoPlaces(charge)}`,
        new_data_refueling_gb: floatText(refueled.data_refueling_gb),
        charge: floatText(charge),
      };
    },
  },
];
