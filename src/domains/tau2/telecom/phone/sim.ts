import type { Tool } from '../../../../core/domain/domain.ts';
import { objectOf, oneOf } from '../../../tau/schema.ts';
import { asOneOf } from '../arguments.ts';
import { search, simStatus } from './network.ts';
import { phoneRead, phoneRoutine, phoneWrite, withStatusBar } from './tool.ts';

const LOCKS = ['pin', 'puk'] as const;

const SIM_TEXTS = {
  active: 'Your SIM card is active and working.',
  missing: 'No SIM card detected in the phone.',
  locked_pin: 'The SIM card is locked with a PIN code.',
  locked_puk: 'The SIM card is locked with a PUK code.',
};

export const SIM_TOOLS: Tool[] = [
  phoneRead(
    'check_sim_status',
    'Shows whether the SIM card is working, missing or locked.',
    ({ device }) => SIM_TEXTS[simStatus(device)],
  ),
  phoneWrite('reseat_sim_card', 'Takes the SIM card out of the phone and puts it back in properly.', (phone) => {
    phone.device.sim_card_missing = false;
    search(phone);
    return withStatusBar('SIM card re-seated successfully.', phone);
  }),
];

export const SIM_ROUTINES: Tool[] = [
  phoneRoutine('unseat_sim_card', 'Loosens the SIM card, so that the phone finds none.', (phone) => {
    phone.device.sim_card_missing = true;
    search(phone);
  }),
  phoneRoutine(
    'lock_sim_card',
    'Locks the SIM card. No tool can unlock it.',
    (phone, args) => {
      phone.device.sim_card_status = `locked_${asOneOf(LOCKS, args.mode, 'mode')}`;
      search(phone);
    },
    objectOf({ mode: oneOf([...LOCKS], 'The code that it asks for.') }),
  ),
];
