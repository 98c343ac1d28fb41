import type { Call } from '../../../../core/domain/call.ts';
import { isObject, tryParseJson, type JsonObject } from '../../../../core/json.ts';
import type { AnsweredCall } from '../../../../core/run/players.ts';
import type { WishKind } from '../reading/vocabulary.ts';

export interface Order {
  id: string;
  owner: string;
  product: string;
  total: number;
  status: string;
  address: string;
}

export const WRITE_TOOLS: Partial<Record<WishKind, string>> = {
  refund: 'refund_order',
  cancel: 'cancel_order',
  address: 'update_shipping_address',
  note: 'add_note',
};

export function call(tool: string, args: JsonObject): Call {
  return { tool, args: JSON.stringify(args) };
}

/** A model or a person may have made the call, so its text can be anything. */
export function fieldsOf(json: string): JsonObject {
  const value = tryParseJson(json);
  return isObject(value) ? value : {};
}

export function orderIdOf({ args }: AnsweredCall): string {
  return String(fieldsOf(args).order_id);
}

/** Orders by id, as last seen. `null` is one that the shop says does not exist. */
export type Orders = Map<string, Order | null>;

export function remember(orders: Orders, answered: AnsweredCall): void {
  const id = orderIdOf(answered);
  const row = fieldsOf(answered.result);
  if (row.error === 'order_not_found') orders.set(id, null);
  if (!answered.ok || typeof row.total_amount !== 'number') return;
  // A write's result is no lookup, but it brings one up to date.
  if (answered.tool !== 'get_order' && !orders.get(id)) return;
  orders.set(id, {
    id,
    owner: String(row.user_id),
    product: String(row.product_name ?? orders.get(id)?.product ?? row.sku),
    total: row.total_amount,
    status: String(row.status),
    address: String(row.shipping_address),
  });
}
