import { roundCents } from '../../../tau/rounding.ts';
import { TECHNOLOGY_OF_MODE, type Device, type Phone } from './state.ts';

const MBPS = { none: 0, '2G': 0.25, '3G': 3, '4G': 55, '5G': 275 };
const SIGNAL_FACTOR = { none: 0, poor: 0.2, fair: 0.5, good: 0.8, excellent: 1 };
const POOR_VPN_FACTOR = 0.1;
const DATA_SAVER_FACTOR = 0.2;

const GRADES = [
  { under: 1, grade: 'Very Poor' },
  { under: 5, grade: 'Poor' },
  { under: 25, grade: 'Fair' },
  { under: 100, grade: 'Good' },
  { under: Infinity, grade: 'Excellent' },
] as const;

export type Grade = (typeof GRADES)[number]['grade'] | 'No Connection';

export function simStatus(device: Device): Device['sim_card_status'] {
  return device.sim_card_missing ? 'missing' : device.sim_card_status;
}

/** Looks for a network. Nothing else changes the connection, so it can lag behind the line and the settings. */
export function search({ device, surroundings }: Phone): void {
  const found =
    simStatus(device) === 'active' &&
    !device.airplane_mode &&
    device.active_apn_settings.apn_name !== 'broken' &&
    surroundings.line_active;
  const technology = TECHNOLOGY_OF_MODE[device.network_mode_preference];
  device.network_connection_status = found ? 'connected' : 'no_service';
  device.network_technology_connected = found ? technology : 'none';
  device.network_signal_strength = found ? surroundings.signal_strength[technology] : 'none';
}

export function dataWorks({ device, surroundings }: Phone): boolean {
  return (
    device.network_connection_status === 'connected' &&
    device.network_technology_connected !== 'none' &&
    device.network_signal_strength !== 'none' &&
    device.data_enabled &&
    !surroundings.mobile_data_usage_exceeded &&
    (!surroundings.is_abroad || (device.roaming_enabled && surroundings.roaming_allowed))
  );
}

export function speedOf(phone: Phone): { mbps: number; grade: Grade } {
  if (!dataWorks(phone)) return { mbps: 0, grade: 'No Connection' };
  const { device } = phone;
  const onPoorVpn = device.vpn_connected && device.vpn_details?.server_performance === 'poor';
  const slowing = (onPoorVpn ? POOR_VPN_FACTOR : 1) * (device.data_saver_mode ? DATA_SAVER_FACTOR : 1);
  const mbps = roundCents(
    MBPS[device.network_technology_connected] * SIGNAL_FACTOR[device.network_signal_strength] * slowing,
  );
  return { mbps, grade: GRADES.find(({ under }) => mbps < under)!.grade };
}

export function mmsWorks(phone: Phone): boolean {
  const { device } = phone;
  const granted = device.app_statuses.messaging?.permissions;
  return (
    dataWorks(phone) &&
    device.network_technology_connected !== '2G' &&
    device.active_apn_settings.mmsc_url !== null &&
    !!granted?.sms &&
    granted.storage &&
    !(device.wifi_calling_enabled && device.wifi_calling_mms_over_wifi)
  );
}
