import { ToolRefusal, type Tool, type ToolContext } from '../../../core/domain/domain.ts';
import { jsonEqual, type JsonObject } from '../../../core/json.ts';
import { asList, asNumber, asObjects } from '../arguments.ts';
import { objectOf } from '../schema.ts';
import { BAG_FEE, fareOf, priceLeg } from './fares.ts';
import * as parameter from './parameters.ts';
import { charge } from './payments.ts';
import { reservations, type Reservation } from './tables.ts';

function seatsOf(reservation: Reservation): number {
  return asList(reservation.passengers, 'passengers').length;
}

function cancel(args: JsonObject, context: ToolContext): Reservation {
  return reservations.update(context, args.reservation_id, (reservation) => {
    const refunds = reservation.payment_history.map((payment) => ({
      payment_id: payment.payment_id!,
      amount: -asNumber(payment.amount, 'amount'),
    }));
    reservation.payment_history = [...reservation.payment_history, ...refunds];
    reservation.status = 'cancelled';
  });
}

/** Like upstream, this leaves the reservation's `cabin` as it was. */
export function changeFlights(args: JsonObject, context: ToolContext): Reservation {
  return reservations.update(context, args.reservation_id, (reservation) => {
    const seats = seatsOf(reservation);
    const keepable = jsonEqual(args.cabin, reservation.cabin) ? reservation.flights : [];
    const legs = asObjects(args.flights, 'flights').map((leg) => {
      const kept = keepable.find((old) => old.flight_number === leg.flight_number && old.date === leg.date);
      if (!kept) return priceLeg(context, leg, args.cabin, seats);
      return { ...leg, price: kept.price, origin: kept.origin, destination: kept.destination };
    });
    charge(context, reservation, args.payment_id, fareOf(legs, seats) - fareOf(reservation.flights, seats));
    reservation.flights = legs;
  });
}

function changeBags(args: JsonObject, context: ToolContext): Reservation {
  return reservations.update(context, args.reservation_id, (reservation) => {
    const paidBags = (record: JsonObject): number => asNumber(record.nonfree_baggages, 'nonfree_baggages');
    charge(context, reservation, args.payment_id, BAG_FEE * Math.max(0, paidBags(args) - paidBags(reservation)));
    reservation.total_baggages = args.total_baggages!;
    reservation.nonfree_baggages = args.nonfree_baggages!;
  });
}

function changePassengers(args: JsonObject, context: ToolContext): Reservation {
  return reservations.update(context, args.reservation_id, (reservation) => {
    const seats = seatsOf(reservation);
    if (asList(args.passengers, 'passengers').length !== seats) {
      throw new ToolRefusal('wrong_passenger_count', `the number of passengers must stay ${seats}`);
    }
    reservation.passengers = args.passengers!;
  });
}

export const RESERVATION_TOOLS: Tool[] = [
  {
    name: 'get_reservation_details',
    description: 'Reads a reservation: its flights, passengers, bags, insurance and payments.',
    parameters: objectOf({ reservation_id: parameter.RESERVATION_ID }),
    run: (args, context) => reservations.get(context, args.reservation_id),
  },
  {
    name: 'cancel_reservation',
    description: 'Cancels a whole reservation, and records a refund of each payment.',
    parameters: objectOf({ reservation_id: parameter.RESERVATION_ID }),
    writes: true,
    run: cancel,
  },
  {
    name: 'update_reservation_flights',
    description:
      "Changes a reservation's flights or cabin, and charges or refunds the difference in fare. List the whole new trip, with the flights that stay the same.",
    parameters: objectOf({
      reservation_id: parameter.RESERVATION_ID,
      cabin: parameter.CABIN,
      flights: parameter.LEGS,
      payment_id: parameter.PAYMENT_ID,
    }),
    writes: true,
    run: changeFlights,
  },
  {
    name: 'update_reservation_baggages',
    description: "Sets a reservation's numbers of checked bags, and charges for the paid bags that this adds.",
    parameters: objectOf({
      reservation_id: parameter.RESERVATION_ID,
      total_baggages: parameter.TOTAL_BAGGAGES,
      nonfree_baggages: parameter.NONFREE_BAGGAGES,
      payment_id: parameter.PAYMENT_ID,
    }),
    writes: true,
    run: changeBags,
  },
  {
    name: 'update_reservation_passengers',
    description: "Replaces a reservation's list of passengers with one of the same length.",
    parameters: objectOf({ reservation_id: parameter.RESERVATION_ID, passengers: parameter.PASSENGERS }),
    writes: true,
    run: changePassengers,
  },
];
