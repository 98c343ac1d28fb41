// The tools that show and renew the phone's connection to the network.
import type { Tool } from '../../../../core/domain/domain.ts';
import { asText } from '../../../tau/arguments.ts';
import { objectOf, oneOf } from '../../../tau/schema.ts';
import { twoPlaces } from '../numbers.ts';
import { mmsWorks, search, simStatus, speedOf } from './network.ts';
import { TECHNOLOGY_OF_MODE, type Mode } from './state.ts';
import { statusBar } from './status-bar.ts';
import { onOff, phoneRead, phoneRoutine, phoneWrite, withStatusBar } from './tool.ts';

const MODES = Object.keys(TECHNOLOGY_OF_MODE) as Mode[];

const SPEED_ADVICE = {
  'Very Poor': 'Connection is very slow. Basic web browsing might be difficult.',
  Poor: 'Connection is slow. Web browsing may be sluggish, streaming difficult.',
  Fair: 'Connection is okay for web browsing and some standard definition streaming.',
  Good: 'Connection is good for most activities, including HD streaming.',
  Excellent: 'Connection is very fast.',
};

export const CONNECTION_TOOLS: Tool[] = [
  phoneRead(
    'check_status_bar',
    "Shows the icons at the top of the phone's screen: airplane mode or the signal, the network type, mobile data, Data Saver, VPN and the battery.",
    ({ device }) => statusBar(device),
  ),
  phoneRead(
    'check_network_status',
    "Shows the phone's network settings: airplane mode, the SIM, the cellular connection with its signal and type, mobile data, data roaming and Wi-Fi.",
    ({ device }) =>
      [
        `Airplane Mode: ${onOff(device.airplane_mode)}`,
        `SIM Card Status: ${simStatus(device)}`,
        `Cellular Connection: ${device.network_connection_status}`,
        `Cellular Signal: ${device.network_signal_strength}`,
        `Cellular Network Type: ${device.network_technology_connected}`,
        `Mobile Data Enabled: ${device.data_enabled ? 'Yes' : 'No'}`,
        `Data Roaming Enabled: ${device.roaming_enabled ? 'Yes' : 'No'}`,
        `Wi-Fi Radio: ${onOff(device.wifi_enabled)}`,
        'Wi-Fi Connected: No',
      ].join('\n'),
  ),
  phoneRead(
    'check_network_mode_preference',
    'Shows which kind of network (2G to 5G) the phone is set to use.',
    ({ device }) => `Network Mode Preference: ${device.network_mode_preference}`,
  ),
  phoneWrite(
    'set_network_mode_preference',
    'Chooses which kind of network the phone uses. The newer ones are faster.',
    (phone, args) => {
      const asked = asText(args.mode, 'mode');
      const mode = MODES.find((each) => each === asked);
      if (!mode) {
        const advice = `Please use one of: ${MODES.join(', ')}`;
        return withStatusBar(`Failed to set network mode: '${asked}' is not a valid option. ${advice}`, phone);
      }
      phone.device.network_mode_preference = mode;
      search(phone);
      return withStatusBar(`Preferred Network Mode set to: ${mode}`, phone);
    },
    objectOf({ mode: oneOf(MODES, 'The networks to use.') }),
  ),
  phoneRead(
    'run_speed_test',
    'Measures the speed of mobile data, and grades it from Very Poor to Excellent. It fails when there is no data connection.',
    (phone) => {
      const { mbps, grade } = speedOf(phone);
      if (grade === 'No Connection') return `Speed test failed: ${grade}.`;
      return `Speed Test Result: ${twoPlaces(mbps)} Mbps (${grade}). ${SPEED_ADVICE[grade]}`;
    },
  ),
  phoneRead(
    'can_send_mms',
    'Tries whether the messaging app can send a picture message (MMS) now.',
    (phone) => `Your messaging app ${mmsWorks(phone) ? 'can' : 'cannot'} send MMS messages.`,
  ),
];

export const CONNECTION_ROUTINES: Tool[] = [
  phoneRoutine('simulate_network_search', 'Has the phone look for a network.', search),
];
