import type { Tool, ToolContext } from '../../../core/domain/domain.ts';
import type { JsonObject } from '../../../core/json.ts';
import { asList, asNumber, asObjects, asText } from '../arguments.ts';
import { listOf, number, objectOf, oneOf, USER_ID } from '../schema.ts';
import { BAG_FEE, fareOf, priceLeg } from './fares.ts';
import * as parameter from './parameters.ts';
import { payForBooking } from './payments.ts';
import { reservations, users, type Reservation } from './tables.ts';

const INSURANCE_FEE = 30;

/** Fixed ids let a run's end state equal the reference's. A fourth booking overwrites the third. */
export function nextReservationId(context: ToolContext): string {
  return ['HATHAT', 'HATHAU'].find((id) => !reservations.has(context, id)) ?? 'HATHAV';
}

export function book({ payment_methods, ...details }: JsonObject, context: ToolContext): Reservation {
  const id = nextReservationId(context);
  const seats = asList(details.passengers, 'passengers').length;
  const legs = asObjects(details.flights, 'flights').map((leg) => priceLeg(context, leg, details.cabin, seats));
  const payments = asObjects(payment_methods, 'payment_methods');
  const insurance = details.insurance === 'yes' ? INSURANCE_FEE * seats : 0;
  const bags = BAG_FEE * asNumber(details.nonfree_baggages, 'nonfree_baggages');
  users.update(context, details.user_id, (user) => {
    payForBooking(user, payments, fareOf(legs, seats) + insurance + bags);
    user.reservations.push(id);
  });
  const reservation = {
    reservation_id: id,
    ...details,
    user_id: asText(details.user_id, 'user_id'),
    flights: legs,
    payment_history: payments,
    created_at: '2024-05-15T15:00:00',
  };
  reservations.put(context, id, reservation);
  return reservation;
}

export const BOOK_RESERVATION: Tool = {
  name: 'book_reservation',
  description: 'Books a trip and takes the payment. Returns the new reservation.',
  parameters: objectOf({
    user_id: USER_ID,
    origin: parameter.ORIGIN,
    destination: parameter.DESTINATION,
    flight_type: oneOf(['one_way', 'round_trip'], 'Whether the trip comes back to its origin.'),
    cabin: parameter.CABIN,
    flights: parameter.LEGS,
    passengers: parameter.PASSENGERS,
    payment_methods: listOf(
      objectOf({ payment_id: parameter.PAYMENT_ID, amount: number('The dollars taken from this method.') }),
      'How the price is split. The amounts must sum to the fares, insurance and bag fees of all passengers.',
    ),
    total_baggages: parameter.TOTAL_BAGGAGES,
    nonfree_baggages: parameter.NONFREE_BAGGAGES,
    insurance: oneOf(['yes', 'no'], 'Whether the customer buys travel insurance.'),
  }),
  writes: true,
  run: book,
};
