import { ToolRefusal, type ToolContext } from '../../../core/domain/domain.ts';
import type { Json, JsonObject } from '../../../core/json.ts';
import { asNumber } from '../arguments.ts';
import { lookUp } from '../records.ts';
import { users, type PaymentMethod, type Reservation, type User } from './tables.ts';

function methodOf(user: User, paymentId: Json | undefined): PaymentMethod {
  return lookUp(user.payment_methods, paymentId, 'payment method');
}

function balanceOf(method: PaymentMethod): number {
  return asNumber(method.amount, `the balance of ${method.id}`);
}

function requireCover(method: PaymentMethod, amount: number): void {
  const prepaid = method.source === 'gift_card' || method.source === 'certificate';
  if (prepaid && balanceOf(method) < amount) {
    throw new ToolRefusal('balance_too_low', `${method.id} holds ${balanceOf(method)}, which does not cover ${amount}`);
  }
}

function spend(user: User, method: PaymentMethod, amount: number): void {
  if (method.source === 'gift_card') method.amount = balanceOf(method) - amount;
  if (method.source === 'certificate') delete user.payment_methods[method.id];
}

/** Every part is checked before any is taken, as upstream does: a gift card listed twice can be overdrawn. */
export function payForBooking(user: User, payments: JsonObject[], total: number): void {
  const parts = payments.map((payment) => ({ id: payment.payment_id, amount: asNumber(payment.amount, 'amount') }));
  for (const { id, amount } of parts) requireCover(methodOf(user, id), amount);
  const paid = parts.reduce((sum, { amount }) => sum + amount, 0);
  if (paid !== total) throw new ToolRefusal('wrong_total', `the booking costs ${total}, and the payments make ${paid}`);
  for (const { id, amount } of parts) spend(user, methodOf(user, id), amount);
}

/** Pays for a change to a reservation. A negative amount is given back. */
export function charge(
  context: ToolContext,
  reservation: Reservation,
  paymentId: Json | undefined,
  amount: number,
): void {
  users.update(context, reservation.user_id, (user) => {
    const method = methodOf(user, paymentId);
    if (method.source === 'certificate') {
      throw new ToolRefusal('certificate_refused', 'a certificate pays only for a new booking');
    }
    requireCover(method, amount);
    spend(user, method, amount);
    if (amount !== 0) reservation.payment_history.push({ payment_id: method.id, amount });
  });
}
