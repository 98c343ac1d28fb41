import { BOOK_RESERVATION } from './booking.ts';
import { SEND_CERTIFICATE } from './certificates.ts';
import { RESERVATION_TOOLS } from './reservations.ts';
import { SEARCH_TOOLS } from './search.ts';
import { flights, reservations, users } from './tables.ts';

export const AIRLINE = {
  title: { en: 'tau-bench airline', zh: 'tau-bench 航空' },
  tables: [flights.table, reservations.table, users.table],
  tools: [...SEARCH_TOOLS, BOOK_RESERVATION, ...RESERVATION_TOOLS, SEND_CERTIFICATE],
  samples: `SELECT id AS reservation_id, doc ->> 'user_id' AS user_id, doc ->> 'origin' AS origin,
      doc ->> 'destination' AS destination, doc ->> 'cabin' AS cabin
    FROM reservations ORDER BY rowid LIMIT 5`,
};
