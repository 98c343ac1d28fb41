import { describe, expect, test } from 'vitest';
import { tauDir, tauTitle } from '../../../testing/tau.ts';
import { openTau } from '../testing/world.ts';

const PASSENGER = { first_name: 'Ada', last_name: 'Roe', dob: '1990-01-01' };

/** A customer with a gift card and a new certificate, and a booking of theirs that costs one bag: 50. */
async function setUp() {
  const tau = await openTau('tau-airline');
  const isGiftCard = (method) => method.source === 'gift_card' && method.amount > 100;
  const [user_id, user] = [...tau.world.state.rows('users')].find(([, user]) =>
    Object.values(user.payment_methods).some(isGiftCard),
  );
  const card = Object.values(user.payment_methods).find(isGiftCard);
  const certificate = tau.call('send_certificate', { user_id, amount: 500 }).result.split(' ')[1];
  const route = { origin: 'JFK', destination: 'SEA' };
  const [flight] = JSON.parse(tau.call('search_direct_flight', { ...route, date: '2024-05-21' }).result);
  const book = (changes = {}) =>
    tau.call('book_reservation', {
      user_id,
      ...route,
      flight_type: 'one_way',
      cabin: 'economy',
      flights: [],
      passengers: [PASSENGER],
      payment_methods: [{ payment_id: card.id, amount: 50 }],
      total_baggages: 1,
      nonfree_baggages: 1,
      insurance: 'no',
      ...changes,
    });
  const leg = { flight_number: flight.flight_number, date: '2024-05-21' };
  return { ...tau, user_id, card, certificate, leg, fare: flight.prices.economy, book };
}

describe.skipIf(!tauDir)(tauTitle('airline calls that the recorded ones leave out', tauDir), () => {
  test('a fourth booking overwrites the third', async () => {
    const { book, at, user_id } = await setUp();
    for (const total_baggages of [1, 2, 3, 4]) book({ total_baggages, nonfree_baggages: 0, payment_methods: [] });
    expect(at(`users.${user_id}.reservations`).slice(-4)).toEqual(['HATHAT', 'HATHAU', 'HATHAV', 'HATHAV']);
    expect(at('reservations.HATHAV.total_baggages')).toBe(4);
  });

  test('unknown nested keys and values outside an enum are stored as given', async () => {
    const { book, at, leg, fare, certificate, user_id } = await setUp();
    const payment_methods = [{ payment_id: certificate, amount: fare + 50, note: 'all of it' }];
    book({ flights: [{ ...leg, seat: '1A', price: 1 }], payment_methods, insurance: true, total_baggages: 'one' });
    expect(at('reservations.HATHAT')).toMatchObject({
      flights: [{ ...leg, seat: '1A', price: fare }],
      payment_history: payment_methods,
      insurance: true,
      total_baggages: 'one',
    });
    expect(at(`users.${user_id}.payment_methods`)).not.toHaveProperty(certificate);
  });

  test('values that Python could not use are refused, and nothing is written', async () => {
    const { book, card, certificate, leg } = await setUp();
    const half = { payment_id: certificate, amount: 25 };
    for (const [changes, error] of [
      [{ payment_methods: [{ payment_id: card.id, amount: '50' }] }, 'invalid_arguments'],
      [{ payment_methods: [{ payment_id: card.id }] }, 'invalid_arguments'],
      [{ payment_methods: [{ payment_id: 'constructor', amount: 50 }] }, 'payment_method_not_found'],
      [{ payment_methods: [half, half] }, 'payment_method_not_found'],
      [{ nonfree_baggages: '1' }, 'invalid_arguments'],
      [{ passengers: 1 }, 'invalid_arguments'],
      [{ flights: [leg.flight_number] }, 'invalid_arguments'],
      [{ flights: [{ ...leg, date: '__proto__' }] }, 'flight_unavailable'],
      [{ flights: [leg], cabin: 'constructor' }, 'cabin_not_found'],
    ]) {
      expect(book(changes), JSON.stringify(changes)).toMatchObject({ error, changes: [] });
    }
  });

  test('a cheaper trip credits the gift card, and the cabin field stays', async () => {
    const { book, call, at, leg, fare, card, certificate, user_id } = await setUp();
    book({ flights: [leg], payment_methods: [{ payment_id: certificate, amount: fare + 50 }] });
    call('update_reservation_flights', {
      reservation_id: 'HATHAT',
      cabin: 'business',
      flights: [],
      payment_id: card.id,
    });
    expect(at(`users.${user_id}.payment_methods.${card.id}.amount`)).toBe(card.amount + fare);
    expect(at('reservations.HATHAT.payment_history.1')).toEqual({ payment_id: card.id, amount: -fare });
    expect(at('reservations.HATHAT.cabin')).toBe('economy');
  });

  test('a fourth certificate does nothing', async () => {
    const { call, user_id } = await setUp();
    const send = () => call('send_certificate', { user_id, amount: '7' });
    expect(send().result).toBe(`Certificate certificate_3221323 added to user ${user_id} with amount 7.`);
    send();
    expect(send()).toEqual({ result: '', changes: [] });
  });

  test("a second leg on the next day shows the searched day's prices", async () => {
    const { world, call, at } = await setUp();
    const date = '2024-05-20';
    const overnight = [...world.state.rows('flights')].filter(([, flight]) =>
      flight.scheduled_arrival_time_est.includes('+1'),
    );
    const nextDay = overnight
      .flatMap(([, { origin }]) =>
        JSON.parse(call('search_onestop_flight', { origin, destination: 'SEA', date }).result),
      )
      .filter(([first]) => first.scheduled_arrival_time_est.includes('+1'));
    expect(nextDay.length).toBeGreaterThan(0);
    for (const [, second] of nextDay) {
      expect(second).toMatchObject({ ...at(`flights.${second.flight_number}.dates.${date}`), date: '2024-05-21' });
    }
  });
});
