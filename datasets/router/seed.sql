INSERT INTO lines VALUES ('l_1', 'Flat 1', 'active'), ('l_2', 'Flat 2', 'paused'), ('l_3', 'Flat 3', 'active');

INSERT INTO routers VALUES ('home', 'l_1', 'in', 'down', 'kept');
