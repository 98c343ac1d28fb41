import type { Tool } from '../../../../core/domain/domain.ts';
import { floatText } from '../numbers.ts';
import { phoneRead, phoneWrite } from './tool.ts';

export const PAYMENT_TOOLS: Tool[] = [
  phoneRead(
    'check_payment_request',
    'Shows the payment request that the carrier has sent to the phone, if any: the bill and the amount.',
    ({ surroundings: { payment_request: request } }) =>
      request
        ? `You have a payment request for bill ${request.bill_id} of ${floatText(request.amount_due)} USD.`
        : 'No payment request has been made.',
  ),
  phoneWrite('make_payment', 'Pays the payment request that is on the phone, in full.', ({ surroundings }) => {
    const request = surroundings.payment_request;
    if (!request) return 'You do not have a payment request.';
    surroundings.payment_request = { ...request, paid: true };
    return `Payment of ${floatText(request.amount_due)} USD has been made for bill ${request.bill_id}.`;
  }),
];
