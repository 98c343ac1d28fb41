import { integer, listOf, objectOf, oneOf, text } from '../schema.ts';

export const RESERVATION_ID = text("The reservation's six-character id, shaped like 'AB12CD'.");
export const ORIGIN = text("The three-letter code of the airport where the trip starts, such as 'BOS'.");
export const DESTINATION = text("The three-letter code of the airport that the trip goes to, such as 'DEN'.");
export const FLIGHT_NUMBER = text("Shaped like 'HAT123'.");
export const DATE = text('The day of departure, as YYYY-MM-DD.');
export const CABIN = oneOf(['basic_economy', 'economy', 'business'], 'The cabin, which is the same on every flight.');
export const PAYMENT_ID = text(
  "The id of a payment method in the customer's profile, shaped like 'gift_card_1234567'.",
);
export const TOTAL_BAGGAGES = integer('How many checked bags there are in all, free and paid.');
export const NONFREE_BAGGAGES = integer('How many of the checked bags are paid for.');

export const LEGS = listOf(
  objectOf({ flight_number: FLIGHT_NUMBER, date: DATE }),
  'Every flight of the trip, in the order flown.',
);

export const PASSENGERS = listOf(
  objectOf({
    first_name: text('Given name.'),
    last_name: text('Family name.'),
    dob: text('Date of birth, as YYYY-MM-DD.'),
  }),
  'Everyone who travels.',
);
