import { ToolRefusal, type Tool, type ToolContext } from '../../core/domain/domain.ts';
import { own, type JsonObject } from '../../core/json.ts';
import { TAU_NOW } from '../tau/now.ts';
import { notFound } from '../tau/records.ts';
import { changeOrderAddress } from '../tau/retail/addresses.ts';
import { RETAIL } from '../tau/retail/index.ts';
import { planSwap, type Swap } from '../tau/retail/items.ts';
import { ITEM_ID } from '../tau/retail/parameters.ts';
import { changeItems, ITEMS_CHANGED } from '../tau/retail/pending-orders.ts';
import { products, type Order } from '../tau/retail/tables.ts';
import { objectOf } from '../tau/schema.ts';
import { TAU2_COMMON_TOOLS } from './common-tools.ts';
import { loadDatabase } from './database.ts';
import type { Tau2Parts } from './index.ts';
import { typedTools } from './typed-tools.ts';

const UNSET_IN_ORDERS = [
  'cancel_reason',
  'exchange_items',
  'exchange_new_items',
  'exchange_payment_method_id',
  'exchange_price_difference',
  'return_items',
  'return_payment_method_id',
];

const GET_ITEM_DETAILS: Tool = {
  name: 'get_item_details',
  description: 'Reads one variant of a product: its options, price and availability.',
  parameters: objectOf({ item_id: ITEM_ID }),
  run: ({ item_id }, context) =>
    products
      .all(context)
      .map(({ variants }) => own(variants, item_id as string))
      .find(Boolean) ?? notFound('item', item_id),
};

/** Like upstream, this gives every swapped item the price and options of the last new variant. The payment is right. */
function planPendingSwap(context: ToolContext, order: Order, args: JsonObject): Swap {
  const { pairs, difference } = planSwap(context, order, args);
  const same = pairs.find(({ oldId, variant }) => oldId === variant.item_id);
  if (same) throw new ToolRefusal('same_item', `item ${same.oldId} cannot replace itself`);
  return {
    difference,
    pairs: pairs.map(({ oldId, variant }) => ({
      oldId,
      variant: { ...pairs.at(-1)!.variant, item_id: variant.item_id },
    })),
  };
}

export const TAU2_RETAIL: Tau2Parts = {
  ...RETAIL,
  title: { en: 'tau2-bench retail', zh: 'tau2-bench 零售' },
  now: TAU_NOW,
  policyFiles: ['policy.md'],
  defaults: { orders: Object.fromEntries(UNSET_IN_ORDERS.map((field) => [field, null])) },
  populate: (sql, textOf) => loadDatabase(sql, textOf('db.json'), RETAIL.tables, { orders: UNSET_IN_ORDERS }),
  tools: [
    ...typedTools([...RETAIL.tools, GET_ITEM_DETAILS], {
      modify_pending_order_address: { run: (args, context) => changeOrderAddress(args, context, ITEMS_CHANGED) },
      modify_pending_order_items: { run: (args, context) => changeItems(args, context, planPendingSwap) },
    }),
    ...TAU2_COMMON_TOOLS,
  ],
};
