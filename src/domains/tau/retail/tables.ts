import { ToolRefusal, type ToolContext } from '../../../core/domain/domain.ts';
import type { Json, JsonObject } from '../../../core/json.ts';
import { Records } from '../records.ts';

// Only the fields that the tools read.

export type Variant = { item_id: string; available: boolean; price: number; options: JsonObject };
export type Product = { name: string; product_id: string; variants: Record<string, Variant> };
export type Item = { item_id: string; product_id: string; price: number; options: JsonObject };
export type Transaction = { transaction_type: 'payment' | 'refund'; amount: number; payment_method_id: string };
export type Order = JsonObject & { user_id: string; status: string; items: Item[]; payment_history: Transaction[] };

/** Only a gift card has a `balance`. */
export type PaymentMethod = { id: string; source: string; balance: number };

export type User = {
  name: { first_name: string; last_name: string };
  email: string;
  address: JsonObject;
  payment_methods: Record<string, PaymentMethod>;
};

export const orders = new Records<Order>('orders', 'order');
export const products = new Records<Product>('products', 'product');
export const users = new Records<User>('users', 'user');

/** The status must be exact: an order that is `pending (item modified)` is no longer `pending`, unless `also` names it. */
export function updateOrder(
  context: ToolContext,
  id: Json | undefined,
  status: 'pending' | 'delivered',
  change: (order: Order) => void,
  also?: string,
): Order {
  return orders.update(context, id, (order) => {
    if (order.status !== status && order.status !== also) {
      throw new ToolRefusal(`not_${status}`, `this needs a ${status} order, and its status is "${order.status}"`);
    }
    change(order);
  });
}
