import type { ToolContext } from '../../../../core/domain/domain.ts';
import { jsonEqual, type JsonObject } from '../../../../core/json.ts';
import { Records, type Reading } from '../../../tau/records.ts';

// Only the fields that the tools use.

export const TECHNOLOGY_OF_MODE = {
  '4g_5g_preferred': '5G',
  '4g_only': '4G',
  '3g_only': '3G',
  '2g_only': '2G',
} as const;
export const PERMISSIONS = ['sms', 'storage', 'phone', 'network'] as const;

export type Mode = keyof typeof TECHNOLOGY_OF_MODE;
export type Technology = (typeof TECHNOLOGY_OF_MODE)[Mode];
export type Signal = 'none' | 'poor' | 'fair' | 'good' | 'excellent';
export type Permission = (typeof PERMISSIONS)[number];
export type App = Readonly<{ app_name: string; permissions: Readonly<Record<Permission, boolean>> }>;

export type Apn = Readonly<{
  apn_name: 'internet' | 'broken';
  reset_at_reboot: boolean;
  mms_apn: string | null;
  mmsc_url: string | null;
  mms_proxy: string | null;
  mms_port: number | null;
}>;

export type Device = {
  sim_card_status: 'active' | 'missing' | 'locked_pin' | 'locked_puk';
  sim_card_missing: boolean;
  airplane_mode: boolean;
  network_signal_strength: Signal;
  network_technology_connected: Technology | 'none';
  network_connection_status: 'connected' | 'no_service';
  battery_level: number;
  data_enabled: boolean;
  roaming_enabled: boolean;
  network_mode_preference: Mode;
  active_apn_settings: Apn;
  wifi_enabled: boolean;
  wifi_calling_enabled: boolean;
  wifi_calling_mms_over_wifi: boolean;
  data_saver_mode: boolean;
  vpn_connected: boolean;
  vpn_details: Readonly<{ server_address: string; protocol: string; server_performance: string }> | null;
  app_statuses: Readonly<Record<string, App>>;
};

/** What the phone finds around it: where it is, and what the carrier allows it. */
export type Surroundings = {
  name: string | null;
  phone_number: string | null;
  is_abroad: boolean;
  roaming_allowed: boolean;
  signal_strength: Readonly<Record<Technology, Signal>>;
  mobile_data_usage_exceeded: boolean;
  line_active: boolean;
  payment_request: Readonly<{ bill_id: string; amount_due: number; paid: boolean }> | null;
};

export type Phone = { device: Device; surroundings: Surroundings };

export const phoneRows = new Records<JsonObject>('phone', 'part of the phone');

/** The shared rows, which must not be changed. */
export function readPhone(context: Reading): Phone {
  return { device: phoneRows.get(context, 'device'), surroundings: phoneRows.get(context, 'surroundings') } as Phone;
}

/** Lets `change` set fields on a shallow copy, and stores only a row that then differs. */
export function changePhone<Result>(context: ToolContext, change: (phone: Phone) => Result): Result {
  const before = readPhone(context);
  const phone = { device: { ...before.device }, surroundings: { ...before.surroundings } };
  const result = change(phone);
  for (const row of ['device', 'surroundings'] as const) {
    if (!jsonEqual(phone[row], before[row])) phoneRows.put(context, row, phone[row]);
  }
  return result;
}
