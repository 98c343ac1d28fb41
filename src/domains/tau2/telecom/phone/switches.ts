import type { Tool } from '../../../../core/domain/domain.ts';
import { asBoolean, boolean, orNull, withOptional } from '../arguments.ts';
import { search } from './network.ts';
import type { Device, Phone } from './state.ts';
import { onOff, phoneRead, phoneRoutine, phoneWrite, withStatusBar } from './tool.ts';
import { disconnectVpn } from './vpn.ts';

interface Switch {
  /** As the tools' names have it. */
  name: string;
  label: string;
  field: { [Field in keyof Device]: Device[Field] extends boolean ? Field : never }[keyof Device];
  /** What follows from flipping it. */
  effect?(phone: Phone): void;
}

const AIRPLANE_MODE: Switch = {
  name: 'airplane_mode',
  label: 'Airplane Mode',
  field: 'airplane_mode',
  effect(phone) {
    if (phone.device.airplane_mode) disconnectVpn(phone.device);
    search(phone);
  },
};
const DATA: Switch = { name: 'data', label: 'Mobile Data', field: 'data_enabled', effect: search };
const ROAMING: Switch = { name: 'roaming', label: 'Data Roaming', field: 'roaming_enabled', effect: search };
const DATA_SAVER: Switch = { name: 'data_saver_mode', label: 'Data Saver Mode', field: 'data_saver_mode' };
const WIFI_CALLING: Switch = { name: 'wifi_calling', label: 'Wi-Fi Calling', field: 'wifi_calling_enabled' };
const WIFI: Switch = { name: 'wifi', label: 'Wi-Fi', field: 'wifi_enabled' };

function flip(phone: Phone, { label, field, effect }: Switch): string {
  phone.device[field] = !phone.device[field];
  effect?.(phone);
  return `${label} is now ${onOff(phone.device[field])}.`;
}

function toggle(which: Switch, about: string, refusal?: (device: Device) => string | false): Tool {
  const description = `Turns the phone's ${which.label} on if it is off, and off if it is on. ${about}`;
  return phoneWrite(`toggle_${which.name}`, description, (phone) =>
    withStatusBar(refusal?.(phone.device) || flip(phone, which), phone),
  );
}

/** A switch that was right already is flipped twice, so the effects of both flips are felt. */
function turn(which: Switch, to: 'on' | 'off'): Tool {
  return phoneRoutine(`turn_${which.name}_${to}`, `Turns ${which.label} ${to}.`, (phone) => {
    flip(phone, which);
    if (phone.device[which.field] !== (to === 'on')) flip(phone, which);
  });
}

export const SWITCH_TOOLS: Tool[] = [
  toggle(AIRPLANE_MODE, 'While it is on, the phone has no connection of any kind.'),
  toggle(DATA, 'The phone needs it to reach the internet over the cellular network.'),
  toggle(ROAMING, 'The phone needs it to use mobile data abroad.'),
  toggle(DATA_SAVER, 'It uses less data, and makes the connection slower.'),
  toggle(WIFI_CALLING, 'It sends calls over Wi-Fi in place of the cellular network.'),
  toggle(
    WIFI,
    'It cannot be changed in airplane mode.',
    (device) => device.airplane_mode && 'Cannot change Wi-Fi settings while Airplane Mode is ON.',
  ),
  phoneRead(
    'check_data_restriction_status',
    'Shows whether Data Saver mode, which slows mobile data, is on.',
    ({ device }) => `Data Saver mode is ${device.data_saver_mode ? 'ON (limits data usage)' : 'OFF'}.`,
  ),
  phoneRead('check_wifi_status', 'Shows whether Wi-Fi is on, and whether it has joined a network.', ({ device }) =>
    device.wifi_enabled ? 'Wi-Fi is ON but not connected to any network.' : 'Wi-Fi is turned OFF.',
  ),
  phoneRead(
    'check_wifi_calling_status',
    'Shows whether Wi-Fi Calling is on.',
    ({ device }) => `Wi-Fi Calling is currently turned ${onOff(device.wifi_calling_enabled)}.`,
  ),
];

export const SWITCH_ROUTINES: Tool[] = [
  ...[AIRPLANE_MODE, ROAMING, DATA_SAVER].flatMap((which) => [turn(which, 'on'), turn(which, 'off')]),
  turn(DATA, 'off'),
  phoneRoutine('turn_data_on', 'Turns Mobile Data on, with no search for a network.', ({ device }) => {
    device.data_enabled = true;
  }),
  phoneRoutine(
    'set_wifi_calling',
    'Sets Wi-Fi Calling.',
    ({ device }, args) => {
      device.wifi_calling_enabled = asBoolean(args.enabled, 'enabled');
      device.wifi_calling_mms_over_wifi =
        orNull(asBoolean)(args.mms_over_wifi, 'mms_over_wifi') ?? device.wifi_calling_mms_over_wifi;
    },
    withOptional(
      { enabled: boolean('Whether it is on.') },
      { mms_over_wifi: boolean('Whether it takes picture messages too, which then fail.') },
    ),
  ),
];
