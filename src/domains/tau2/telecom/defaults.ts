// What loading gives a field that the files leave out. The fields are in the order in which results show them.
import type { JsonObject } from '../../../core/json.ts';
import { DEFAULT_APN } from './phone/apn.ts';
import type { Phone } from './phone/state.ts';

const nulls = (...fields: string[]): JsonObject => Object.fromEntries(fields.map((field) => [field, null]));

/** By table. The first field is the id. */
export const CARRIER_DEFAULTS: Record<string, JsonObject> = {
  plans: nulls('plan_id', 'name', 'data_limit_gb', 'price_per_month', 'data_refueling_price_per_gb'),
  customers: {
    ...nulls('customer_id', 'full_name', 'date_of_birth', 'email', 'phone_number', 'address', 'account_status'),
    payment_methods: [],
    line_ids: [],
    bill_ids: [],
    ...nulls('created_at', 'last_extension_date'),
    goodwill_credit_used_this_year: 0,
  },
  lines: {
    ...nulls('line_id', 'phone_number', 'status', 'plan_id', 'device_id'),
    data_used_gb: 0,
    data_refueling_gb: 0,
    roaming_enabled: false,
    ...nulls('contract_end_date', 'last_plan_change_date', 'last_sim_replacement_date', 'suspension_start_date'),
  },
  bills: {
    ...nulls('bill_id', 'customer_id', 'period_start', 'period_end', 'issue_date', 'total_due', 'due_date'),
    line_items: [],
    status: 'Draft',
  },
  devices: {
    ...nulls('device_id', 'device_type', 'model', 'imei', 'is_esim_capable'),
    activated: false,
    ...nulls('activation_date', 'last_esim_transfer_date'),
  },
};

export const PHONE_DEFAULTS = {
  device: {
    sim_card_status: 'active',
    sim_card_missing: false,
    airplane_mode: false,
    network_signal_strength: 'good',
    network_technology_connected: '5G',
    network_connection_status: 'connected',
    battery_level: 80,
    data_enabled: true,
    roaming_enabled: false,
    network_mode_preference: '4g_5g_preferred',
    active_apn_settings: DEFAULT_APN,
    wifi_enabled: false,
    // No tool uses these.
    ...{ wifi_connected: false, wifi_ssid: null, wifi_signal_strength: 'none', vpn_enabled_setting: false },
    wifi_calling_enabled: false,
    wifi_calling_mms_over_wifi: false,
    data_saver_mode: false,
    vpn_connected: false,
    vpn_details: null,
    app_statuses: {},
  },
  surroundings: {
    name: null,
    phone_number: null,
    is_abroad: false,
    roaming_allowed: false,
    signal_strength: { '2G': 'poor', '3G': 'fair', '4G': 'good', '5G': 'excellent' },
    mobile_data_usage_exceeded: false,
    line_active: true,
    payment_request: null,
  },
} satisfies Phone;
