import type { Tool, ToolContext } from '../../../core/domain/domain.ts';
import type { JsonObject } from '../../../core/json.ts';
import { asText, wrongType } from '../arguments.ts';
import { lookUp } from '../records.ts';
import { objectOf } from '../schema.ts';
import { availableDay } from './fares.ts';
import { DATE, DESTINATION, ORIGIN } from './parameters.ts';
import { flights, type Flight, type FlightDay } from './tables.ts';

export const AIRPORTS = {
  SFO: 'San Francisco',
  JFK: 'New York',
  LAX: 'Los Angeles',
  ORD: 'Chicago',
  DFW: 'Dallas',
  DEN: 'Denver',
  SEA: 'Seattle',
  ATL: 'Atlanta',
  MIA: 'Miami',
  BOS: 'Boston',
  PHX: 'Phoenix',
  IAH: 'Houston',
  LAS: 'Las Vegas',
  MCO: 'Orlando',
  EWR: 'Newark',
  CLT: 'Charlotte',
  MSP: 'Minneapolis',
  DTW: 'Detroit',
  PHL: 'Philadelphia',
  LGA: 'LaGuardia',
};

function offer({ dates, ...schedule }: Flight, day: FlightDay): JsonObject {
  return { ...schedule, ...day };
}

export function searchDirect({ origin, destination, date }: JsonObject, context: ToolContext): JsonObject[] {
  return flights.all(context).flatMap((flight) => {
    const day = flight.origin === origin && flight.destination === destination && availableDay(flight, date);
    return day ? [offer(flight, day)] : [];
  });
}

/** Always in May and never padded, as upstream has it. */
function dayAfter(date: string): string {
  const day = Number(date.slice(-2));
  return Number.isInteger(day) ? `2024-05-${day + 1}` : wrongType('date', 'written as YYYY-MM-DD');
}

/** Each pair of flights that can be taken in turn. `shownDate` picks the day whose seats and prices the second shows. */
export function searchOneStop(
  { origin, destination, date: given }: JsonObject,
  context: ToolContext,
  shownDate: (searched: string, flown: string) => string,
): JsonObject[][] {
  const all = flights.all(context);
  const arrivals = all.filter((flight) => flight.destination === destination);
  const pairs: JsonObject[][] = [];
  for (const first of all.filter((flight) => flight.origin === origin)) {
    for (const second of arrivals.filter((flight) => flight.origin === first.destination)) {
      const date = asText(given, 'date');
      const secondDate = first.scheduled_arrival_time_est.includes('+1') ? dayAfter(date) : date;
      if (first.scheduled_arrival_time_est > second.scheduled_departure_time_est) continue;
      const firstDay = availableDay(first, date);
      if (!firstDay || !availableDay(second, secondDate)) continue;
      pairs.push([
        { ...offer(first, firstDay), date },
        { ...offer(second, lookUp(second.dates, shownDate(date, secondDate), 'date')), date: secondDate },
      ]);
    }
  }
  return pairs;
}

const ROUTE = objectOf({ origin: ORIGIN, destination: DESTINATION, date: DATE });

export const SEARCH_TOOLS: Tool[] = [
  {
    name: 'list_all_airports',
    description: 'Lists the airports that the airline serves: each code with its city.',
    parameters: objectOf({}),
    run: () => AIRPORTS,
  },
  {
    name: 'search_direct_flight',
    description: 'Finds the nonstop flights that can be booked on a day, with the seats and prices of each cabin.',
    parameters: ROUTE,
    run: searchDirect,
  },
  {
    name: 'search_onestop_flight',
    description:
      'Finds pairs of connecting flights that can be booked on a day, with the seats and prices of each cabin.',
    parameters: ROUTE,
    // Upstream shows the searched day's seats and prices even for a second leg that leaves a day later.
    run: (args, context) => searchOneStop(args, context, (searched) => searched),
  },
];
