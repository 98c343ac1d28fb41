-- What the company sees.
CREATE TABLE lines (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  status TEXT NOT NULL CHECK (status IN ('active', 'paused'))
);

-- What only the customer can see and touch. It has one row: the router of whoever is in the chat.
CREATE TABLE routers (
  id TEXT PRIMARY KEY,
  line_id TEXT NOT NULL REFERENCES lines,
  cable TEXT NOT NULL CHECK (cable IN ('in', 'loose')),
  connection TEXT NOT NULL CHECK (connection IN ('up', 'down')),
  settings TEXT NOT NULL CHECK (settings IN ('kept', 'erased'))
);
