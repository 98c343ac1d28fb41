import { ToolRefusal, type Tool, type ToolContext } from '../../core/domain/domain.ts';
import type { JsonObject } from '../../core/json.ts';
import { book, nextReservationId } from '../tau/airline/booking.ts';
import { sendCertificate } from '../tau/airline/certificates.ts';
import { availableDay } from '../tau/airline/fares.ts';
import { AIRLINE } from '../tau/airline/index.ts';
import { DATE, FLIGHT_NUMBER } from '../tau/airline/parameters.ts';
import { changeFlights } from '../tau/airline/reservations.ts';
import { AIRPORTS, searchDirect, searchOneStop } from '../tau/airline/search.ts';
import { flights, reservations, type Reservation } from '../tau/airline/tables.ts';
import { asList, asText } from '../tau/arguments.ts';
import { TAU_NOW } from '../tau/now.ts';
import { lookUp } from '../tau/records.ts';
import { objectOf } from '../tau/schema.ts';
import { TAU2_COMMON_TOOLS } from './common-tools.ts';
import { loadDatabase } from './database.ts';
import type { Tau2Parts } from './index.ts';
import { asGiven, numberOrItsText, typedTools, wholeOrItsText } from './typed-tools.ts';

const GET_FLIGHT_STATUS: Tool = {
  name: 'get_flight_status',
  description: "Gives a flight's status on one day, such as available, delayed, cancelled or landed.",
  parameters: objectOf({ flight_number: FLIGHT_NUMBER, date: DATE }),
  run: (args, context) => lookUp(flights.get(context, args.flight_number).dates, args.date, 'date').status,
};

function searchConnections(args: JsonObject, context: ToolContext): JsonObject[][] {
  // A date that cannot be read finds nothing, where version 1 may refuse it.
  if (!flights.all(context).some((flight) => availableDay(flight, args.date))) return [];
  return searchOneStop(args, context, (_searched, flown) => flown);
}

/** Every leg was checked before any takes its seats, so one that is listed twice can be oversold. */
function takeSeats(context: ToolContext, { flights: legs, cabin, passengers }: Reservation): void {
  for (const number of new Set(legs.map((leg) => leg.flight_number))) {
    flights.update(context, number, ({ dates }) => {
      for (const { date } of legs.filter((leg) => leg.flight_number === number))
        dates[date as string]!.available_seats[cabin as string]! -= asList(passengers, 'passengers').length;
    });
  }
}

function bookSeats(args: JsonObject, context: ToolContext): Reservation {
  if (reservations.has(context, nextReservationId(context)))
    throw new ToolRefusal('too_many_reservations', 'no more reservations can be made');
  const reservation = book({ ...args, status: null }, context);
  takeSeats(context, reservation);
  return reservation;
}

function changeFlightsAndCabin(args: JsonObject, context: ToolContext): Reservation {
  const reservation = { ...changeFlights(args, context), cabin: args.cabin! };
  reservations.put(context, args.reservation_id as string, reservation);
  return reservation;
}

function sendOrRefuseCertificate(args: JsonObject, context: ToolContext): string {
  const result = sendCertificate(args, context, numberOrItsText(args.amount, 'amount'));
  if (!result) throw new ToolRefusal('too_many_certificates', 'this customer can be sent no more certificates');
  return result;
}

export const TAU2_AIRLINE: Tau2Parts = {
  ...AIRLINE,
  title: { en: 'tau2-bench airline', zh: 'tau2-bench 航空' },
  now: TAU_NOW,
  policyFiles: ['policy.md'],
  defaults: { reservations: { status: null } },
  populate: (sql, textOf) => loadDatabase(sql, textOf('db.json'), AIRLINE.tables, { reservations: ['status'] }),
  tools: [
    ...typedTools([...AIRLINE.tools, GET_FLIGHT_STATUS], {
      list_all_airports: { run: () => Object.entries(AIRPORTS).map(([iata, city]) => ({ iata, city })) },
      search_direct_flight: {
        run: (args, context) => searchDirect(args, context).map((flight) => ({ ...flight, date: null })),
      },
      search_onestop_flight: { run: searchConnections },
      book_reservation: { run: bookSeats, readers: { amount: wholeOrItsText, total_baggages: wholeOrItsText } },
      update_reservation_flights: { run: changeFlightsAndCabin, readers: { cabin: asText } },
      update_reservation_baggages: { readers: { total_baggages: asGiven } },
      // The result repeats the amount as it was spelled.
      send_certificate: { run: sendOrRefuseCertificate, readers: { amount: asGiven } },
    }),
    ...TAU2_COMMON_TOOLS,
  ],
};
