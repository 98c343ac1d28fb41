import type { Tool } from '../../../core/domain/domain.ts';
import { TAU2_COMMON_TOOLS } from '../common-tools.ts';
import type { Tau2Parts } from '../index.ts';
import { NO_ARGUMENTS } from './arguments.ts';
import { CARRIER_ASSERTIONS } from './carrier/assertions.ts';
import { BILLING_TOOLS } from './carrier/billing.ts';
import { NOW } from './carrier/calendar.ts';
import { LINE_TOOLS } from './carrier/lines.ts';
import { LOOKUP_TOOLS } from './carrier/lookups.ts';
import { CARRIER_ROUTINES } from './carrier/routines.ts';
import { CARRIER_DEFAULTS } from './defaults.ts';
import { populate } from './load.ts';
import { APN_ROUTINES, APN_TOOLS } from './phone/apn.ts';
import { APP_ROUTINES, APP_TOOLS } from './phone/apps.ts';
import { PHONE_ASSERTIONS } from './phone/assertions.ts';
import { CONNECTION_ROUTINES, CONNECTION_TOOLS } from './phone/connection.ts';
import { OWNER_ROUTINES } from './phone/owner.ts';
import { PAYMENT_TOOLS } from './phone/payments.ts';
import { SIM_ROUTINES, SIM_TOOLS } from './phone/sim.ts';
import { phoneRows } from './phone/state.ts';
import { SWITCH_ROUTINES, SWITCH_TOOLS } from './phone/switches.ts';
import { VPN_ROUTINES, VPN_TOOLS } from './phone/vpn.ts';
import { sync } from './sync.ts';

const MANUAL = 'tech_support_manual.md';

const TRANSFER = TAU2_COMMON_TOOLS.find(({ name }) => name === 'transfer_to_human_agents')!;

const DONE: Tool = {
  name: 'done',
  description:
    'Closes the ticket, which ends the run. You work alone, through tools only, and nobody answers a message: call this once the problem is solved or handed over.',
  parameters: NO_ARGUMENTS,
  terminal: true,
  run: () => '###STOP###',
};

export const TELECOM: Tau2Parts = {
  title: { en: 'tau2-bench telecom', zh: 'tau2-bench 电信' },
  now: NOW,
  policyFiles: ['main_policy.md', MANUAL],
  tables: [...Object.keys(CARRIER_DEFAULTS), phoneRows.table],
  defaults: CARRIER_DEFAULTS,
  populate,
  tools: [
    ...[...LOOKUP_TOOLS, ...LINE_TOOLS, ...BILLING_TOOLS, TRANSFER],
    ...[...CONNECTION_TOOLS, ...SIM_TOOLS, ...SWITCH_TOOLS, ...APN_TOOLS, ...VPN_TOOLS, ...APP_TOOLS, ...PAYMENT_TOOLS],
  ],
  routines: [
    ...OWNER_ROUTINES,
    ...CARRIER_ROUTINES,
    ...CONNECTION_ROUTINES,
    ...SIM_ROUTINES,
    ...SWITCH_ROUTINES,
    ...APN_ROUTINES,
    ...VPN_ROUTINES,
    ...APP_ROUTINES,
  ],
  assertions: [...PHONE_ASSERTIONS, ...CARRIER_ASSERTIONS],
  afterCall: sync,
  status: {
    title: { en: 'The phone', zh: '手机' },
    tools: ['check_status_bar', 'check_network_status', 'run_speed_test', 'can_send_mms', 'check_payment_request'],
  },
  samples: `SELECT customers.doc ->> 'full_name' AS name, lines.doc ->> 'phone_number' AS phone_number,
      lines.doc ->> 'status' AS status
    FROM customers, json_each(customers.doc, '$.line_ids') AS owned JOIN lines ON lines.id = owned.value
    ORDER BY lines.rowid LIMIT 5`,
};

/** There is no customer: the agent holds the phone too, and works from a ticket. */
export const TELECOM_SOLO: Tau2Parts = {
  ...TELECOM,
  title: { en: 'tau2-bench telecom, solo', zh: 'tau2-bench 电信（无顾客）' },
  policyFiles: ['main_policy_solo.md', MANUAL],
  tools: [...TELECOM.tools.map(({ side, ...tool }): Tool => tool), DONE],
};
