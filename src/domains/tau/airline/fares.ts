import { ToolRefusal, type ToolContext } from '../../../core/domain/domain.ts';
import { own, type Json, type JsonObject } from '../../../core/json.ts';
import { shown } from '../arguments.ts';
import { lookUp } from '../records.ts';
import { flights, type Flight, type FlightDay, type Leg } from './tables.ts';

export const BAG_FEE = 50;

export function availableDay(flight: Flight, date: Json | undefined): FlightDay | undefined {
  const day = typeof date === 'string' ? own(flight.dates, date) : undefined;
  return day?.status === 'available' ? day : undefined;
}

/** The leg as the agent gave it, unknown keys included, with its price and airports. */
export function priceLeg(context: ToolContext, leg: JsonObject, cabin: Json | undefined, seats: number): Leg {
  const flight = flights.get(context, leg.flight_number);
  const day = availableDay(flight, leg.date);
  const name = `flight ${shown(leg.flight_number)} on ${shown(leg.date)}`;
  if (!day) throw new ToolRefusal('flight_unavailable', `${name} cannot be booked`);
  if (lookUp(day.available_seats, cabin, 'cabin') < seats) {
    throw new ToolRefusal('too_few_seats', `${name} has too few seats left in that cabin`);
  }
  return { ...leg, price: lookUp(day.prices, cabin, 'cabin'), origin: flight.origin, destination: flight.destination };
}

export function fareOf(legs: Leg[], seats: number): number {
  return legs.reduce((sum, leg) => sum + leg.price, 0) * seats;
}
