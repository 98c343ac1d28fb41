import type { Json, JsonObject } from '../../../core/json.ts';
import { Records } from '../records.ts';

// Only the fields that the tools use. One typed `Json` may hold whatever an agent passed.

/** Only a day whose status is `available` has seats and prices. */
export type FlightDay = { status: string; available_seats: Record<string, number>; prices: Record<string, number> };

export type Flight = {
  origin: string;
  destination: string;
  scheduled_departure_time_est: string;
  scheduled_arrival_time_est: string;
  dates: Record<string, FlightDay>;
};

export type Leg = JsonObject & { price: number; origin: string; destination: string };

export type Reservation = JsonObject & {
  user_id: string;
  flights: Leg[];
  payment_history: JsonObject[];
};

/** Gift cards and certificates have an `amount`. */
export type PaymentMethod = JsonObject & { id: string; source: string };

export type User = { payment_methods: Record<string, PaymentMethod>; reservations: Json[] };

export const flights = new Records<Flight>('flights', 'flight');
export const reservations = new Records<Reservation>('reservations', 'reservation');
export const users = new Records<User>('users', 'user');
