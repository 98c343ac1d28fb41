// The access point settings, and the restart that resets them.
import { ToolRefusal, type Tool } from '../../../../core/domain/domain.ts';
import { isObject, own, type Json } from '../../../../core/json.ts';
import { asText, wrongType } from '../../../tau/arguments.ts';
import { integer, objectOf, oneOf, text } from '../../../tau/schema.ts';
import { asWhole } from '../../typed-tools.ts';
import { asBoolean, asOneOf, boolean, orNull, withOptional } from '../arguments.ts';
import { search } from './network.ts';
import type { Apn, Device } from './state.ts';
import { phoneRead, phoneRoutine, phoneWrite, withStatusBar } from './tool.ts';

const APN_NAMES = ['internet', 'broken'] as const;

export const DEFAULT_APN: Apn = {
  apn_name: 'internet',
  reset_at_reboot: false,
  mms_apn: 'mms',
  mmsc_url: 'http://mms.carrier.com/mms/wapenc',
  mms_proxy: null,
  mms_port: null,
};

const READERS: { [Key in keyof Apn]: (value: Json, name: string) => Apn[Key] } = {
  apn_name: (value, name) => asOneOf(APN_NAMES, value, name),
  reset_at_reboot: asBoolean,
  mms_apn: orNull(asText),
  mmsc_url: orNull(asText),
  mms_proxy: orNull(asText),
  mms_port: orNull(asWhole),
};

const SETTINGS = withOptional(
  {},
  {
    apn_name: oneOf([...APN_NAMES], 'The access point for mobile data.'),
    reset_at_reboot: boolean('Whether the next restart brings the defaults back.'),
    mms_apn: text('The access point for picture messages.'),
    mmsc_url: text('The address of the server for picture messages.'),
    mms_proxy: text('The proxy for picture messages.'),
    mms_port: integer("That proxy's port."),
  },
);

function readSettings(settings: Json | undefined): Apn {
  if (!isObject(settings)) wrongType('apn_settings', 'an object');
  const given = Object.entries(settings).map(([key, value]) => {
    const read = own<(value: Json, name: string) => Json>(READERS, key);
    if (!read) throw new ToolRefusal('invalid_arguments', `apn_settings has no key ${key}`);
    return [key, read(value, key)] as const;
  });
  return { ...DEFAULT_APN, ...Object.fromEntries(given) };
}

function changeApn(device: Device, change: Partial<Apn>): void {
  device.active_apn_settings = { ...device.active_apn_settings, ...change };
}

export const APN_TOOLS: Tool[] = [
  phoneRead(
    'check_apn_settings',
    "Shows the phone's access point (APN) settings: the APN's name, and the MMSC URL that picture messages need.",
    ({ device: { active_apn_settings: apn } }) =>
      [
        `Current APN Name: ${apn.apn_name}`,
        `MMSC URL (for picture messages): ${apn.mmsc_url || 'Not Set'}`,
        '(These are technical settings, usually best left unchanged.)',
      ].join('\n'),
  ),
  phoneWrite(
    'set_apn_settings',
    "Replaces the phone's access point (APN) settings. A setting that is left out gets its default.",
    (phone, args) => {
      changeApn(phone.device, readSettings(args.apn_settings));
      search(phone);
      return withStatusBar(`APN settings set to: ${phone.device.active_apn_settings.apn_name}`, phone);
    },
    objectOf({ apn_settings: { ...SETTINGS, description: 'The new settings.' } }),
  ),
  phoneWrite(
    'reset_apn_settings',
    "Has the phone's access point (APN) settings go back to their defaults at the next restart.",
    (phone) => {
      changeApn(phone.device, { reset_at_reboot: true });
      search(phone);
      return withStatusBar('APN settings will reset at reboot.', phone);
    },
  ),
  phoneWrite('reboot_device', 'Restarts the phone, which then looks for a network again.', (phone) => {
    const resets = phone.device.active_apn_settings.reset_at_reboot;
    if (resets) changeApn(phone.device, DEFAULT_APN);
    search(phone);
    return withStatusBar(`${resets ? 'Resetting APN settings...\n' : ''}Restarting network services...`, phone);
  }),
];

export const APN_ROUTINES: Tool[] = [
  phoneRoutine('break_apn_settings', 'Sets an access point that gives no service.', (phone) => {
    changeApn(phone.device, { apn_name: 'broken' });
    search(phone);
  }),
  phoneRoutine('break_apn_mms_setting', 'Clears the address that picture messages need.', ({ device }) =>
    changeApn(device, { mmsc_url: null }),
  ),
];
