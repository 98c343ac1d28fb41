import { domainFromSource } from '../src/core/domain/from-source.ts';
import type { DomainSource } from '../src/core/domain/source.ts';
import { executeCall } from '../src/core/world/execute-call.ts';
import { loadImage } from '../src/core/world/image.ts';
import { World } from '../src/core/world/world.ts';
import { figure, median, ms, timed } from './measure.ts';

const CALLS = 2000;
const FIND = 'SELECT * FROM rooms WHERE id = :id';
const BOOK = 'UPDATE rooms SET guest = :guest WHERE id = :id';
const about = {
  description: '',
  parameters: { type: 'object', properties: { id: { type: 'integer' }, guest: { type: 'string' } } },
};
const guards = [{ require: FIND, error: 'not_found' }];

const hotel: DomainSource = {
  id: 'hotel',
  version: 1,
  now: '2026-05-01T10:00:00Z',
  snapshot: ['rooms'],
  schema: 'CREATE TABLE rooms (id INTEGER PRIMARY KEY, guest TEXT)',
  seed: 'WITH n(id) AS (SELECT 0 UNION ALL SELECT id + 1 FROM n WHERE id < 99) INSERT INTO rooms (id) SELECT id FROM n',
  tools: [
    { ...about, name: 'read_sql', guards, result: FIND },
    {
      ...about,
      name: 'read_script',
      script: `(args, { sql, refuse }) => sql.rows('${FIND}', args)[0] ?? refuse('not_found')`,
    },
    { ...about, name: 'write_sql', guards, write: [BOOK], result: FIND },
    {
      ...about,
      name: 'write_script',
      script: `(args, { sql, refuse }) => {
        if (sql.rows('${FIND}', args).length === 0) refuse('not_found');
        sql.run('${BOOK}', args);
        return sql.rows('${FIND}', args)[0];
      }`,
    },
  ],
};

/** Each tool against its twin, called in turn so that both meet the same load. */
export async function scripts(): Promise<void> {
  const world = new World(await loadImage(domainFromSource(hotel)));
  const time = (tool: string, index: number): Promise<number> => {
    const args = JSON.stringify({ id: index % 100, guest: `${tool} ${index}` });
    return timed(() => {
      const { error, result } = executeCall(world, { tool, args });
      if (error) throw new Error(result);
    });
  };
  for (const kind of ['read', 'write']) {
    const inSql: number[] = [];
    const inScript: number[] = [];
    for (let index = 0; index < CALLS; index++) {
      inSql.push(await time(`${kind}_sql`, index));
      inScript.push(await time(`${kind}_script`, index));
    }
    const [script, sql] = [median(inScript), median(inSql)];
    figure(`a script’s ${kind}, against SQL’s`, script / sql, '×', { atMost: 10 }, `${ms(script)} against ${ms(sql)}`);
  }
  world.close();
}
