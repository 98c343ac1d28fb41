import { ToolRefusal, type ToolContext } from '../../../core/domain/domain.ts';
import type { Json } from '../../../core/json.ts';
import { lookUp } from '../records.ts';
import { roundCents } from '../rounding.ts';
import { users, type Order, type PaymentMethod, type Transaction } from './tables.ts';

export function isGiftCard(method: PaymentMethod): boolean {
  return method.source === 'gift_card';
}

export function ownersMethod(context: ToolContext, order: Order, id: Json | undefined): PaymentMethod {
  return lookUp(users.get(context, order.user_id).payment_methods, id, 'payment method');
}

export function requireCover(method: PaymentMethod, amount: number): void {
  if (isGiftCard(method) && method.balance < amount) {
    throw new ToolRefusal('balance_too_low', `${method.id} holds ${method.balance}, less than ${roundCents(amount)}`);
  }
}

/** Adds to the order's history, and moves the money of those transactions that use a gift card. */
export function transact(context: ToolContext, order: Order, transactions: Transaction[]): void {
  order.payment_history.push(...transactions);
  users.update(context, order.user_id, (user) => {
    for (const { transaction_type, amount, payment_method_id } of transactions) {
      const method = user.payment_methods[payment_method_id];
      if (!method || !isGiftCard(method)) continue;
      method.balance = roundCents(method.balance + (transaction_type === 'refund' ? amount : -amount));
    }
  });
}

export function refundOf(transaction: Transaction): Transaction {
  return { ...transaction, transaction_type: 'refund' };
}
