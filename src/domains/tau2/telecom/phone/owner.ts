import type { Tool } from '../../../../core/domain/domain.ts';
import { asText } from '../../../tau/arguments.ts';
import { objectOf, text } from '../../../tau/schema.ts';
import { asBoolean, boolean } from '../arguments.ts';
import { phoneRoutine } from './tool.ts';

export const OWNER_ROUTINES: Tool[] = [
  phoneRoutine(
    'set_user_info',
    'Says whose phone it is. From then on it follows the line that has this number.',
    ({ surroundings }, args) => {
      surroundings.name = asText(args.name, 'name');
      surroundings.phone_number = asText(args.phone_number, 'phone_number');
    },
    objectOf({ name: text("The customer's name."), phone_number: text("The line's number.") }),
  ),
  phoneRoutine(
    'set_user_location',
    'Says where the phone is.',
    ({ surroundings }, args) => {
      surroundings.is_abroad = asBoolean(args.abroad, 'abroad');
    },
    objectOf({ abroad: boolean('Whether it is abroad, where data needs roaming.') }),
  ),
];
