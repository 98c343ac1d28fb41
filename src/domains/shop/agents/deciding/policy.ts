import { inYuan } from '../reading/amount.ts';
import type { WishKind } from '../reading/vocabulary.ts';
import type { Wish } from '../reading/wishes.ts';
import type { Order } from './records.ts';

const OPEN = ['pending', 'paid'];
const REFUNDABLE = ['paid', 'shipped', 'delivered'];

export function statusAllows(kind: WishKind, { status }: Order): boolean {
  if (kind === 'refund') return REFUNDABLE.includes(status);
  return kind === 'cancel' || kind === 'address' ? OPEN.includes(status) : true;
}

/** What to offer when the status rules a wish out: an unpaid order can be cancelled, and a shipped one refunded. */
export function alternativeTo({ kind }: Wish, order: Order): Wish | undefined {
  const other = kind === 'refund' ? 'cancel' : kind === 'cancel' ? 'refund' : undefined;
  return other && statusAllows(other, order) ? { kind: other, order: order.id } : undefined;
}

export function refundFor(wish: Wish, order: Order): number {
  const asked = inYuan(wish.amount, order.total);
  return asked > 0 ? Math.min(asked, order.total) : order.total;
}

const ASKS = /[?？吗]|confirm|确认/i;
const VERBS = { refund: /refund|退/i, cancel: /cancel|取消/i };

/** Whether a reply, whoever wrote it, put this wish's terms to the customer. */
export function putsTerms(reply: string, wish: Wish, order: Order): boolean {
  if (!ASKS.test(reply)) return false;
  if (wish.kind === 'address') return !!wish.text && reply.normalize('NFKC').includes(wish.text);
  if (wish.kind !== 'refund' && wish.kind !== 'cancel') return false;
  const figures = reply.replace(/(?<=\d),(?=\d{3})/g, '').match(/(?<![_\d])\d+(?:\.\d+)?/g) ?? [];
  const amount = wish.kind === 'refund' ? refundFor(wish, order) : order.total;
  return VERBS[wish.kind].test(reply) && figures.map(Number).includes(amount);
}
