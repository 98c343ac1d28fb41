import { ToolRefusal, type Tool, type ToolContext } from '../../../core/domain/domain.ts';
import type { JsonObject } from '../../../core/json.ts';
import { roundCents } from '../rounding.ts';
import { objectOf } from '../schema.ts';
import { orderedItemIds, planSwap } from './items.ts';
import { ITEM_IDS, ORDER_ID, PAYMENT_METHOD_ID, SWAP } from './parameters.ts';
import { isGiftCard, ownersMethod, requireCover } from './payments.ts';
import { updateOrder, type Order } from './tables.ts';

function requestExchange(args: JsonObject, context: ToolContext): Order {
  return updateOrder(context, args.order_id, 'delivered', (order) => {
    const swap = planSwap(context, order, args);
    const difference = roundCents(swap.difference);
    const method = ownersMethod(context, order, args.payment_method_id);
    requireCover(method, difference);
    order.status = 'exchange requested';
    order.exchange_items = swap.pairs.map(({ oldId }) => oldId).sort();
    order.exchange_new_items = swap.pairs.map(({ variant }) => variant.item_id).sort();
    order.exchange_payment_method_id = method.id;
    order.exchange_price_difference = difference;
  });
}

function requestReturn(args: JsonObject, context: ToolContext): Order {
  return updateOrder(context, args.order_id, 'delivered', (order) => {
    const method = ownersMethod(context, order, args.payment_method_id);
    if (!isGiftCard(method) && method.id !== order.payment_history[0]?.payment_method_id) {
      throw new ToolRefusal('wrong_refund_method', 'a refund goes to a gift card or to the method that paid');
    }
    order.status = 'return requested';
    order.return_items = orderedItemIds(order, args.item_ids).sort();
    order.return_payment_method_id = method.id;
  });
}

export const DELIVERED_ORDER_TOOLS: Tool[] = [
  {
    name: 'exchange_delivered_order_items',
    description:
      'Requests that items of a delivered order be exchanged for other variants of the same products, with the difference settled by the given method. An order allows one exchange or return, so confirm the full list with the customer first.',
    parameters: SWAP,
    writes: true,
    run: requestExchange,
  },
  {
    name: 'return_delivered_order_items',
    description:
      'Requests the return of items of a delivered order, refunded to a gift card or to the method that paid. An order allows one exchange or return, so confirm the full list with the customer first.',
    parameters: objectOf({ order_id: ORDER_ID, item_ids: ITEM_IDS, payment_method_id: PAYMENT_METHOD_ID }),
    writes: true,
    run: requestReturn,
  },
];
