import type { Device, Signal } from './state.ts';

const SIGNAL_MARKS: Record<Signal, string> = {
  none: '📵 No Signal',
  poor: '📶¹ Poor',
  fair: '📶² Fair',
  good: '📶³ Good',
  excellent: '📶⁴ Excellent',
};

function networkMarks(device: Device): (string | false)[] {
  const technology = device.network_technology_connected !== 'none' && device.network_technology_connected;
  const data =
    technology && device.data_enabled
      ? ['📱 Data Enabled', device.data_saver_mode && '🔽 Data Saver']
      : ['📵 Data Disabled'];
  return [SIGNAL_MARKS[device.network_signal_strength], technology, ...data];
}

export function statusBar(device: Device): string {
  const marks = [
    ...(device.airplane_mode ? ['✈️ Airplane Mode'] : networkMarks(device)),
    device.vpn_connected && '🔒 VPN Connected',
    `🔋 ${device.battery_level}%`,
  ];
  return `Status Bar: ${marks.filter(Boolean).join(' | ')}`;
}
