import { ToolRefusal, type ToolContext } from '../../../core/domain/domain.ts';
import { jsonEqual } from '../../../core/json.ts';
import { shown } from '../../tau/arguments.ts';
import { bills, billsOf, customers, lines, plans, type Line } from './carrier/tables.ts';
import { phoneRows, readPhone, type Surroundings } from './phone/state.ts';

type Request = Surroundings['payment_request'];

/** Settles a paid request, and returns the one that the phone shows next. */
function nextRequest(context: ToolContext, { line_id }: Line, request: Request): Request {
  if (request && !request.paid) return request;
  if (request) bills.put(context, request.bill_id, { ...bills.get(context, request.bill_id), status: 'Paid' });
  const customer = customers.all(context).find(({ line_ids }) => line_ids.includes(line_id));
  // The context's state is from before that write, so there the paid bill is still awaited.
  const awaited =
    customer && billsOf(context, customer, 'Awaiting Payment').find(({ bill_id }) => bill_id !== request?.bill_id);
  return awaited ? { bill_id: awaited.bill_id, amount_due: awaited.total_due, paid: false } : null;
}

/** Passes the carrier's facts to the phone, and a payment back. After most calls it writes nothing. */
export function sync(context: ToolContext): void {
  const { surroundings } = readPhone(context);
  const number = surroundings.phone_number;
  if (number === null) return;
  const line = lines.all(context).find(({ phone_number }) => phone_number === number);
  if (!line) throw new ToolRefusal('line_not_found', `no line has the phone number ${shown(number)}`);
  const allowance = plans.get(context, line.plan_id).data_limit_gb + line.data_refueling_gb;
  const synced: Surroundings = {
    ...surroundings,
    line_active: line.status === 'Active',
    roaming_allowed: line.roaming_enabled,
    mobile_data_usage_exceeded: line.data_used_gb >= allowance,
    payment_request: nextRequest(context, line, surroundings.payment_request),
  };
  if (!jsonEqual(synced, surroundings)) phoneRows.put(context, 'surroundings', synced);
}
