import { ToolRefusal } from '../../../../core/domain/domain.ts';
import type { Json, JsonObject } from '../../../../core/json.ts';
import { Records, type Reading } from '../../../tau/records.ts';
import { text } from '../../../tau/schema.ts';

// Only the fields that the tools use.

export type Plan = { data_limit_gb: number; price_per_month: number; data_refueling_price_per_gb: number };

export type Customer = {
  customer_id: string;
  full_name: string;
  date_of_birth: string;
  phone_number: string;
  line_ids: string[];
  bill_ids: string[];
};

export type Line = {
  line_id: string;
  phone_number: string;
  status: string;
  plan_id: string;
  data_used_gb: number;
  data_refueling_gb: number;
  roaming_enabled: boolean;
  contract_end_date: string | null;
  suspension_start_date: string | null;
};

export type Bill = {
  bill_id: string;
  customer_id: string;
  period_start: string;
  period_end: string;
  issue_date: string;
  total_due: number;
  due_date: string;
  line_items: JsonObject[];
  status: 'Draft' | 'Issued' | 'Awaiting Payment' | 'Paid' | 'Overdue' | 'Disputed';
};

export const plans = new Records<Plan>('plans', 'plan');
export const customers = new Records<Customer>('customers', 'customer');
export const lines = new Records<Line>('lines', 'line');
export const bills = new Records<Bill>('bills', 'bill');
export const devices = new Records<JsonObject>('devices', 'device');

export const CUSTOMER_ID = text("The customer's id, shaped like 'C0042'.");

/** The two arguments that name a line. */
export const LINE = { customer_id: CUSTOMER_ID, line_id: text("One of that customer's lines, shaped like 'L0042'.") };

function mustOwn(customer: Customer, noun: 'line' | 'bill', id: string): void {
  if (customer[`${noun}_ids`].includes(id)) return;
  throw new ToolRefusal(`${noun}_not_found`, `customer ${customer.customer_id} has no ${noun} ${id}`);
}

/** The line that the arguments name, which must be their customer's. */
export function lineOf(context: Reading, { customer_id, line_id }: JsonObject): Line {
  const customer = customers.get(context, customer_id);
  const line = lines.get(context, line_id);
  mustOwn(customer, 'line', line.line_id);
  return line;
}

/** A bill, which must be that customer's. */
export function billOf(context: Reading, customerId: Json | undefined, id: Json | undefined): Bill {
  const customer = customers.get(context, customerId);
  const bill = bills.get(context, id);
  mustOwn(customer, 'bill', bill.bill_id);
  return bill;
}

export function billsOf(context: Reading, { bill_ids }: Customer, status?: Bill['status']): Bill[] {
  return bill_ids.map((id) => bills.get(context, id)).filter((bill) => !status || bill.status === status);
}
