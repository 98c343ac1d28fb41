import { expect, test } from 'vitest';
import { worldsOf } from './testing/world.ts';

const day = (seats, price) => ({
  status: 'available',
  available_seats: { economy: seats, business: seats },
  prices: { economy: price, business: 3 * price },
});
const flight = (flight_number, origin, destination, leaves, lands, dates) => ({
  flight_number,
  origin,
  destination,
  scheduled_departure_time_est: leaves,
  scheduled_arrival_time_est: lands,
  dates,
});
const ADA = { first_name: 'Ada', last_name: 'Example', dob: '1990-01-02' };
const LEG = { flight_number: 'F1', date: '2024-05-20' };

const open = worldsOf('tau2-airline', {
  flights: {
    F1: flight('F1', 'BOS', 'DEN', '22:00:00', '01:00:00+1', {
      '2024-05-19': { status: 'delayed' },
      '2024-05-20': day(5, 100),
      '2024-05-21': day(1, 100),
    }),
    F2: flight('F2', 'DEN', 'SEA', '09:00:00', '11:00:00', { '2024-05-21': day(7, 70) }),
  },
  users: {
    ada: { user_id: 'ada', payment_methods: { card: { id: 'card', source: 'credit_card' } }, reservations: ['R1'] },
  },
  reservations: {
    R1: {
      user_id: 'ada',
      cabin: 'economy',
      flights: [{ ...LEG, origin: 'BOS', destination: 'DEN', price: 90 }],
      passengers: [ADA],
      payment_history: [],
      total_baggages: 0,
      nonfree_baggages: 0,
    },
  },
});

const paying = (amount) => ({ payment_methods: [{ payment_id: 'card', amount }] });
const BOOKING = {
  user_id: 'ada',
  origin: 'BOS',
  destination: 'DEN',
  flight_type: 'one_way',
  cabin: 'economy',
  flights: [LEG],
  passengers: [ADA],
  ...paying(100),
  total_baggages: 0,
  nonfree_baggages: 0,
  insurance: 'no',
};
const seatsOn = (date) => `flights.F1.dates.${date}.available_seats`;

test('a reservation is loaded with a null status, there is no think, and a transfer ends nothing', async () => {
  const { at, call, world } = await open();
  expect(at('reservations.R1')).toHaveProperty('status', null);
  expect(call('think', { thought: '' }).error).toBe('unknown_tool');
  expect(call('transfer_to_human_agents', { summary: '' }).result).toBe('Transfer successful');
  expect(world.image.info.tools.filter(({ terminal }) => terminal)).toEqual([]);
});

test('a flight’s status is plain text, and an unknown day is an error', async () => {
  const { call } = await open();
  expect(call('get_flight_status', { ...LEG, date: '2024-05-19' }).result).toBe('delayed');
  expect(call('get_flight_status', { ...LEG, date: '2024-06-01' }).error).toBe('date_not_found');
});

test('a direct flight has a null date, and a second leg has the seats and prices of its own day', async () => {
  const { call } = await open();
  const found = (tool, destination, date = LEG.date) =>
    JSON.parse(call(tool, { origin: 'BOS', destination, date }).result);
  expect(found('search_direct_flight', 'DEN')).toMatchObject([{ flight_number: 'F1', date: null }]);
  expect(found('search_onestop_flight', 'SEA')).toMatchObject([[LEG, { date: '2024-05-21', ...day(7, 70) }]]);
  expect(found('search_onestop_flight', 'SEA', 'tomorrow')).toEqual([]);
});

test('each leg takes its seats after all checks, and cancelling gives none back', async () => {
  const { at, call } = await open();
  const later = { ...LEG, date: '2024-05-21' };
  expect(call('book_reservation', { ...BOOKING, flights: [LEG, later, later], ...paying(300) }).error).toBeUndefined();
  call('cancel_reservation', { reservation_id: 'HATHAT' });
  expect(at('reservations.HATHAT.status')).toBe('cancelled');
  expect([at(seatsOn(LEG.date)), at(seatsOn(later.date))]).toEqual([
    { economy: 4, business: 5 },
    { economy: -1, business: 1 },
  ]);
});

test('a fourth booking and a fourth certificate are errors', async () => {
  const { call } = await open();
  const fourTimes = (tool, args) => [1, 2, 3, 4].map(() => call(tool, args).error);
  expect(fourTimes('book_reservation', BOOKING)).toEqual([...Array(3), 'too_many_reservations']);
  expect(fourTimes('send_certificate', { user_id: 'ada', amount: 5 })).toEqual([...Array(3), 'too_many_certificates']);
});

test('a booking drops unknown keys, and stores an amount and the bags that came as text as numbers', async () => {
  const { at, call } = await open();
  call('book_reservation', {
    ...BOOKING,
    flights: [{ ...LEG, price: 1, seat: '3A' }],
    passengers: [{ ...ADA, meal: 'none' }],
    payment_methods: [{ payment_id: 'card', amount: '100', note: '' }],
    total_baggages: '2',
  });
  const { flights, passengers, payment_history, total_baggages, status } = at('reservations.HATHAT');
  expect({ flights, passengers, payment_history, total_baggages, status }).toEqual({
    flights: [{ ...LEG, price: 100, origin: 'BOS', destination: 'DEN' }],
    passengers: [ADA],
    payment_history: [{ payment_id: 'card', amount: 100 }],
    total_baggages: 2,
    status: null,
  });
});

test.each([
  { cabin: 'first' },
  { flight_type: 'return' },
  { insurance: 'No' },
  { origin: 7 },
  { flights: '' },
  { flights: [{ flight_number: 'F1' }] },
  { passengers: ['Ada'] },
  { passengers: [{ ...ADA, dob: 1990 }] },
  { total_baggages: 1.5 },
  { total_baggages: '' },
  { total_baggages: '0x2' },
  { nonfree_baggages: '0' },
  paying('100.5'),
  { payment_methods: [99.5, 0.5].map((amount) => ({ payment_id: 'card', amount })) },
])('a booking with %j is refused, and changes nothing', async (wrong) => {
  const { call } = await open();
  expect(call('book_reservation', { ...BOOKING, ...wrong })).toMatchObject({ error: 'invalid_arguments', changes: [] });
});

test('changing flights sets the cabin, and takes no seats', async () => {
  const { at, call } = await open();
  call('update_reservation_flights', { reservation_id: 'R1', cabin: 'business', flights: [LEG], payment_id: 'card' });
  expect(at('reservations.R1')).toMatchObject({ cabin: 'business', payment_history: [{ amount: 210 }] });
  expect(at(seatsOn(LEG.date))).toEqual({ economy: 5, business: 5 });
});

test('a change of bags stores their total as given, and a change of passengers drops unknown keys', async () => {
  const { at, call } = await open();
  call('update_reservation_baggages', {
    reservation_id: 'R1',
    total_baggages: '4',
    nonfree_baggages: 1,
    payment_id: 'card',
  });
  call('update_reservation_passengers', { reservation_id: 'R1', passengers: [{ ...ADA, first_name: 'Bo', age: 3 }] });
  expect(at('reservations.R1.total_baggages')).toBe('4');
  expect(at('reservations.R1.passengers')).toEqual([{ ...ADA, first_name: 'Bo' }]);
});

test.each([
  [23.5, 23.5],
  ['150', 150],
  ['12.50', 12.5],
  ['lots', undefined],
  ['', undefined],
  ['1e999', undefined],
  [null, undefined],
])('a certificate of %j is stored as %j', async (amount, stored) => {
  const { at, call } = await open();
  const { result } = call('send_certificate', { user_id: 'ada', amount });
  expect(at('users.ada.payment_methods.certificate_3221322.amount')).toBe(stored);
  expect(result).toContain(stored ? `with amount ${amount}.` : 'Error:');
});
