import { ToolRefusal, type Tool, type ToolContext } from '../../../core/domain/domain.ts';
import type { JsonObject } from '../../../core/json.ts';
import { shown, wrongType } from '../arguments.ts';
import { objectOf, oneOf } from '../schema.ts';
import { firstItem, planSwap } from './items.ts';
import { ORDER_ID, PAYMENT_METHOD_ID, SWAP } from './parameters.ts';
import { ownersMethod, refundOf, requireCover, transact } from './payments.ts';
import { updateOrder, type Order } from './tables.ts';

const CANCEL_REASONS = ['no longer needed', 'ordered by mistake'];
export const ITEMS_CHANGED = 'pending (item modified)';

function cancel(args: JsonObject, context: ToolContext): Order {
  return updateOrder(context, args.order_id, 'pending', (order) => {
    const reason = CANCEL_REASONS.find((allowed) => allowed === args.reason);
    if (!reason) wrongType('reason', CANCEL_REASONS.map(shown).join(' or '));
    // Like upstream, this refunds an earlier refund too.
    transact(context, order, order.payment_history.map(refundOf));
    order.status = 'cancelled';
    order.cancel_reason = reason;
  });
}

function changePayment(args: JsonObject, context: ToolContext): Order {
  return updateOrder(context, args.order_id, 'pending', (order) => {
    const method = ownersMethod(context, order, args.payment_method_id);
    const [payment, ...others] = order.payment_history;
    if (payment?.transaction_type !== 'payment' || others.length > 0) {
      throw new ToolRefusal('not_single_payment', "the order's history must be one payment and nothing else");
    }
    if (payment.payment_method_id === method.id) {
      throw new ToolRefusal('same_payment_method', `the order is already paid with ${method.id}`);
    }
    requireCover(method, payment.amount);
    transact(context, order, [{ ...payment, payment_method_id: method.id }, refundOf(payment)]);
  });
}

export function changeItems(args: JsonObject, context: ToolContext, plan = planSwap): Order {
  return updateOrder(context, args.order_id, 'pending', (order) => {
    const { pairs, difference } = plan(context, order, args);
    const method = ownersMethod(context, order, args.payment_method_id);
    requireCover(method, difference);
    const transaction_type = difference > 0 ? 'payment' : 'refund';
    transact(context, order, [{ transaction_type, amount: Math.abs(difference), payment_method_id: method.id }]);
    // Looked up afresh for each pair, as upstream does: a later pair can replace what an earlier one put in.
    for (const { oldId, variant } of pairs) {
      const { item_id, price, options } = variant;
      Object.assign(firstItem(order, oldId), { item_id, price, options });
    }
    order.status = ITEMS_CHANGED;
  });
}

export const PENDING_ORDER_TOOLS: Tool[] = [
  {
    name: 'cancel_pending_order',
    description: 'Cancels a whole pending order and refunds it the way it was paid. Confirm with the customer first.',
    parameters: objectOf({ order_id: ORDER_ID, reason: oneOf(CANCEL_REASONS, 'Why the customer cancels.') }),
    writes: true,
    run: cancel,
  },
  {
    name: 'modify_pending_order_payment',
    description:
      'Pays for a pending order with another method, and refunds the old one. Confirm with the customer first.',
    parameters: objectOf({ order_id: ORDER_ID, payment_method_id: PAYMENT_METHOD_ID }),
    writes: true,
    run: changePayment,
  },
  {
    name: 'modify_pending_order_items',
    description:
      'Replaces items of a pending order with other variants of the same products, and charges or refunds the difference to the given method. The order cannot be changed or cancelled afterwards, so confirm the full list with the customer first.',
    parameters: SWAP,
    writes: true,
    run: changeItems,
  },
];
