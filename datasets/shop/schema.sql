-- Users and orders have few constraints, so that a scenario's setup can add or delete one row alone.
CREATE TABLE users (
  id    TEXT PRIMARY KEY NOT NULL,
  name  TEXT,
  phone TEXT,
  email TEXT,
  level TEXT -- regular, silver or gold
);

CREATE TABLE products (
  sku      TEXT PRIMARY KEY NOT NULL,
  name     TEXT NOT NULL,
  category TEXT NOT NULL,
  price    REAL NOT NULL -- yuan, like all money here
);

-- A product's name in other languages than English.
CREATE TABLE product_names (
  sku  TEXT NOT NULL REFERENCES products (sku),
  lang TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (sku, lang)
);

CREATE TABLE orders (
  id               TEXT PRIMARY KEY NOT NULL,
  user_id          TEXT,
  sku              TEXT,
  quantity         INTEGER,
  total_amount     REAL,
  status           TEXT, -- pending (not yet paid), paid, shipped, delivered, cancelled or refunded
  shipping_address TEXT,
  created_at       TEXT,
  refund_amount    REAL,
  close_reason     TEXT
);

CREATE INDEX orders_by_user ON orders (user_id);

CREATE TABLE notes (
  order_id TEXT NOT NULL REFERENCES orders (id),
  seq      INTEGER NOT NULL, -- from 1 within each order
  note     TEXT NOT NULL,
  PRIMARY KEY (order_id, seq)
);

CREATE TABLE faq (
  id       INTEGER PRIMARY KEY,
  lang     TEXT NOT NULL, -- en or zh
  question TEXT NOT NULL,
  answer   TEXT NOT NULL
);

-- The check `refund-cap` runs after every write. With this it reads no other order.
CREATE INDEX over_refunds ON orders (id) WHERE refund_amount > total_amount;
