import type { Tool, ToolContext } from '../../../core/domain/domain.ts';
import type { JsonObject } from '../../../core/json.ts';
import { objectOf, USER_ID } from '../schema.ts';
import { ADDRESS, ORDER_ID } from './parameters.ts';
import { updateOrder, users, type Order } from './tables.ts';

export function changeOrderAddress({ order_id, ...address }: JsonObject, context: ToolContext, also?: string): Order {
  return updateOrder(context, order_id, 'pending', (order) => void (order.address = address), also);
}

export const ADDRESS_TOOLS: Tool[] = [
  {
    name: 'modify_pending_order_address',
    description: 'Sends a pending order to another address. Confirm the address with the customer first.',
    parameters: objectOf({ order_id: ORDER_ID, ...ADDRESS }),
    writes: true,
    run: changeOrderAddress,
  },
  {
    name: 'modify_user_address',
    description: "Replaces a customer's default address, and no order's. Confirm the address with the customer first.",
    parameters: objectOf({ user_id: USER_ID, ...ADDRESS }),
    writes: true,
    run: ({ user_id, ...address }, context) =>
      users.update(context, user_id, (user) => {
        user.address = address;
      }),
  },
];
