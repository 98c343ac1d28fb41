import { ADDRESS_TOOLS } from './addresses.ts';
import { DELIVERED_ORDER_TOOLS } from './delivered-orders.ts';
import { LOOKUP_TOOLS } from './lookups.ts';
import { PENDING_ORDER_TOOLS } from './pending-orders.ts';
import { orders, products, users } from './tables.ts';

export const RETAIL = {
  title: { en: 'tau-bench retail', zh: 'tau-bench 零售' },
  tables: [orders.table, products.table, users.table],
  tools: [...LOOKUP_TOOLS, ...PENDING_ORDER_TOOLS, ...DELIVERED_ORDER_TOOLS, ...ADDRESS_TOOLS],
  samples: `SELECT orders.id AS order_id, orders.doc ->> 'status' AS status, users.doc ->> 'email' AS email
    FROM orders JOIN users ON users.id = orders.doc ->> 'user_id'
    WHERE status IN ('pending', 'delivered') ORDER BY orders.rowid LIMIT 5`,
};
