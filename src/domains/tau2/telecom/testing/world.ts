// A carrier small enough to hold in mind. Ada has three lines and no draft bill; Bo has a draft and an overdue one.
import { onTestFinished } from 'vitest';
import { sideOf, type Side } from '../../../../core/domain/sides.ts';
import { tryParseJson, type JsonObject } from '../../../../core/json.ts';
import { executeCall } from '../../../../core/world/execute-call.ts';
import { loadImage } from '../../../../core/world/image.ts';
import { World } from '../../../../core/world/world.ts';
import type { Tau2DomainName } from '../../../tau/data.ts';
import { assembleTau2Domain } from '../../index.ts';

const CARRIER = `
plans = [{ plan_id = "P1", name = "Small", data_limit_gb = 4.0, price_per_month = 20.0, data_refueling_price_per_gb = 0.1 }]
devices = [{ device_id = "D1", model = "Brick", activation_date = "2024-03-04T05:06:07" }]
lines = [
  { line_id = "L1", phone_number = "555-0101", status = "Active", plan_id = "P1", data_used_gb = 1.5 },
  { line_id = "L2", phone_number = "555-0102", status = "Pending Activation", plan_id = "P1" },
  { line_id = "L3", phone_number = "555-0103", status = "Closed", plan_id = "P1" },
  { line_id = "L4", phone_number = "555-0104", status = "Active", plan_id = "P1", roaming_enabled = true },
]
bills = [
  { bill_id = "B1", customer_id = "C1", issue_date = "2025-01-03", total_due = 20.0, status = "Paid" },
  { bill_id = "B2", customer_id = "C1", issue_date = "2025-02-03", total_due = 21.5, status = "Issued" },
  { bill_id = "B3", customer_id = "C1", issue_date = "2025-01-03", total_due = 7.0, status = "Disputed" },
  { bill_id = "B00000001", customer_id = "C2", issue_date = "2025-03-01", total_due = 0.2, status = "Draft" },
  { bill_id = "B5", customer_id = "C2", issue_date = "2025-01-03", total_due = 20.0, status = "Overdue" },
]

[[customers]]
customer_id = "C1"
full_name = "Ada Example"
date_of_birth = "1990-01-02"
phone_number = "555-0100"
line_ids = ["L1", "L2", "L3"]
bill_ids = ["B3", "B1", "B2"]

[[customers]]
customer_id = "C2"
full_name = "Bo Example"
date_of_birth = "1980-03-04"
phone_number = "555-0102"
line_ids = ["L4"]
bill_ids = ["B00000001", "B5"]
`;

const PHONE = `
[device]
battery_level = 55

[device.app_statuses]
messaging = { app_name = "messaging", permissions = { phone = true, storage = true, sms = true, network = false } }
clock = { app_name = "clock", permissions = { sms = false, storage = false, phone = false, network = false } }
`;

const FILES: Record<string, string> = { 'db.toml': CARRIER, 'user_db.toml': PHONE };

const imageOf = (name: Tau2DomainName) => loadImage(assembleTau2Domain(name, (file) => FILES[file] ?? ''));

const IMAGES = { paired: imageOf('tau2-telecom'), solo: imageOf('tau2-telecom-solo') };

export const ADAS_LINE = { customer_id: 'C1', line_id: 'L1' };

/** A fresh world that lasts as long as the current test. The phone is on Ada's first line. */
export async function openTelecom(variant: keyof typeof IMAGES = 'paired') {
  const world = new World(await IMAGES[variant]);
  const { domain } = world.image;
  onTestFinished(() => world.close());
  const execute = (tool: string, args: object, side?: Side) =>
    executeCall(world, { tool, args: JSON.stringify(args) }, side);
  const call = (tool: string, args = {}, side = sideOf(domain, tool)) => execute(tool, args, side);
  const prepare = (tool: string, args = {}): void => {
    const { error, result } = execute(tool, args);
    if (error) throw new Error(result);
  };
  prepare('set_user_info', { name: 'Ada Example', phone_number: '555-0101' });
  return {
    world,
    call,
    prepare,
    /** A call's result, parsed if it is JSON. */
    ask(tool: string, args = {}) {
      const { result } = call(tool, args);
      return tryParseJson(result) ?? result;
    },
    at: (path: string) => world.state.at(path.split('.')),
    holds: (name: string, args: JsonObject = {}) =>
      domain.assertions!.find((each) => each.name === name)!.holds(args, world.state),
  };
}
