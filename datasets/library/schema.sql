-- Read-only: domain.json leaves it out of "snapshot".
CREATE TABLE books (
  id     TEXT PRIMARY KEY NOT NULL,
  title  TEXT NOT NULL,
  author TEXT NOT NULL
);

CREATE TABLE members (
  id    TEXT PRIMARY KEY NOT NULL,
  name  TEXT NOT NULL,
  fines REAL NOT NULL DEFAULT 0 -- unpaid, in yuan
);

-- A book is out for as long as it has a row here.
CREATE TABLE loans (
  book_id   TEXT PRIMARY KEY NOT NULL REFERENCES books (id),
  member_id TEXT NOT NULL REFERENCES members (id),
  due       TEXT NOT NULL,
  renewals  INTEGER NOT NULL DEFAULT 0
);
