INSERT INTO books VALUES
  ('b_1', 'Journey to the West (西游记)', 'Wu Cheng''en'),
  ('b_2', 'Pride and Prejudice (傲慢与偏见)', 'Jane Austen'),
  ('b_3', 'Call to Arms (呐喊)', 'Lu Xun'),
  ('b_4', 'The Time Machine (时间机器)', 'H. G. Wells'),
  ('b_5', 'Walden (瓦尔登湖)', 'Henry David Thoreau');

INSERT INTO members VALUES
  ('m_1', 'Lin Mei', 0),
  ('m_2', 'Omar Haddad', 12),
  ('m_3', 'Grace Okafor', 0);

INSERT INTO loans VALUES
  ('b_1', 'm_1', '2026-05-06', 0),
  ('b_2', 'm_3', '2026-05-09', 2),
  ('b_3', 'm_2', '2026-05-03', 0);
