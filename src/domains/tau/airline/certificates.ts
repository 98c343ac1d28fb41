import type { Tool, ToolContext } from '../../../core/domain/domain.ts';
import type { Json, JsonObject } from '../../../core/json.ts';
import { shown } from '../arguments.ts';
import { number, objectOf, USER_ID } from '../schema.ts';
import { users } from './tables.ts';

/** Fixed ids let a run's end state equal the reference's. */
const CERTIFICATE_IDS = ['certificate_3221322', 'certificate_3221323', 'certificate_3221324'];

/** Gives no text when no id is free. `stored` is the amount as it is kept. */
export function sendCertificate(
  { user_id, amount = null }: JsonObject,
  context: ToolContext,
  stored: Json = amount,
): string {
  const held = users.get(context, user_id).payment_methods;
  const id = CERTIFICATE_IDS.find((candidate) => !Object.hasOwn(held, candidate));
  if (!id) return '';
  users.update(context, user_id, (user) => {
    user.payment_methods[id] = { source: 'certificate', amount: stored, id };
  });
  return `Certificate ${id} added to user ${user_id} with amount ${typeof amount === 'string' ? amount : shown(amount)}.`;
}

export const SEND_CERTIFICATE: Tool = {
  name: 'send_certificate',
  description: 'Gives a customer a travel certificate to spend on a later booking. It cannot be taken back.',
  parameters: objectOf({ user_id: USER_ID, amount: number('Its value in dollars.') }),
  writes: true,
  run: sendCertificate,
};
