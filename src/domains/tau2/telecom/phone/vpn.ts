import type { Tool } from '../../../../core/domain/domain.ts';
import { phoneRows, type Device } from './state.ts';
import { phoneRead, phoneRoutine, phoneWrite, withStatusBar } from './tool.ts';

/** A row that only `break_vpn` adds. The server stays slow after a disconnection, which clears `vpn_details`. */
export const BROKEN_VPN = 'broken_vpn';

function connectVpn(device: Device, server_performance: 'poor' | 'excellent'): void {
  device.vpn_connected = true;
  device.vpn_details = { server_address: '192.168.1.1', protocol: 'OpenVPN', server_performance };
}

export function disconnectVpn(device: Device): void {
  device.vpn_connected = false;
  device.vpn_details = null;
}

/** Upstream prints a Python dict, with an enum in it. */
function vpnText({ vpn_connected, vpn_details }: Device): string {
  if (!vpn_connected) return 'VPN is turned OFF.';
  if (!vpn_details) return 'VPN is ON and connected.';
  const { server_address, protocol, server_performance: level } = vpn_details;
  const performance = `<PerformanceLevel.${level.toUpperCase()}: '${level}'>`;
  return `VPN is ON and connected. Details: {'server_address': '${server_address}', 'protocol': '${protocol}', 'server_performance': ${performance}}`;
}

export const VPN_TOOLS: Tool[] = [
  phoneRead(
    'check_vpn_status',
    'Shows whether the phone is connected to a VPN, and how well its server performs.',
    ({ device }) => vpnText(device),
  ),
  phoneWrite('connect_vpn', 'Connects the phone to its VPN.', (phone, _args, context) => {
    if (phone.device.vpn_connected) return 'VPN already connected.';
    connectVpn(phone.device, phoneRows.has(context, BROKEN_VPN) ? 'poor' : 'excellent');
    return withStatusBar('VPN connected successfully.', phone);
  }),
  phoneWrite('disconnect_vpn', 'Disconnects the phone from its VPN.', (phone) => {
    if (!phone.device.vpn_connected) return withStatusBar('No active VPN connection to disconnect.', phone);
    disconnectVpn(phone.device);
    return withStatusBar('VPN disconnected successfully.', phone);
  }),
];

export const VPN_ROUTINES: Tool[] = [
  phoneRoutine('break_vpn', "Makes the VPN's server slow, and connects to it.", ({ device }, _args, context) => {
    phoneRows.put(context, BROKEN_VPN, { server_performance: 'poor' });
    connectVpn(device, 'poor');
  }),
];
