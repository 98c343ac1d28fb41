import { ToolRefusal, type ToolContext } from '../../../core/domain/domain.ts';
import { isObject, type Json, type JsonObject } from '../../../core/json.ts';
import { asList, shown, wrongType } from '../arguments.ts';
import { lookUp } from '../records.ts';
import { products, type Item, type Order, type Variant } from './tables.ts';

export interface Swap {
  pairs: { oldId: string; variant: Variant }[];
  /** New prices less old ones, not rounded. */
  difference: number;
}

/** The listed ids, once it is sure that the order holds each as often as it is listed. */
export function orderedItemIds(order: Order, itemIds: Json | undefined): string[] {
  if (isObject(itemIds)) wrongType('item_ids', 'a list');
  const unlisted = order.items.map((item) => item.item_id);
  return asList(itemIds, 'item_ids').map((id) => {
    const index = unlisted.findIndex((candidate) => candidate === id);
    if (index < 0) throw new ToolRefusal('item_not_found', `the order has no item ${shown(id)}, or fewer than listed`);
    return unlisted.splice(index, 1)[0]!;
  });
}

export function firstItem(order: Order, id: string): Item {
  return order.items.find((item) => item.item_id === id)!;
}

export function planSwap(context: ToolContext, order: Order, args: JsonObject): Swap {
  const oldIds = orderedItemIds(order, args.item_ids);
  const newIds = asList(args.new_item_ids, 'new_item_ids');
  if (newIds.length !== oldIds.length) wrongType('new_item_ids', 'as long as item_ids');
  const swap: Swap = { pairs: [], difference: 0 };
  for (const [index, oldId] of oldIds.entries()) {
    const item = firstItem(order, oldId);
    const variant = lookUp(products.get(context, item.product_id).variants, newIds[index], 'variant');
    if (!variant.available) throw new ToolRefusal('item_unavailable', `item ${variant.item_id} is out of stock`);
    swap.pairs.push({ oldId, variant });
    swap.difference += variant.price - item.price;
  }
  return swap;
}
