import { useState, type ReactNode } from 'react';
import { quoteName } from '../../../core/database/sql-text.ts';
import type { TableInfo } from '../../../core/database/types.ts';
import { newRun } from '../../../core/run/new-run.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import type { LoadedDomain } from './loaded-domain.ts';
import { Rows } from './Rows.tsx';

const ROWS_SHOWN = 5;

interface TablesProps {
  domain: LoadedDomain;
  /** Each table starts with its first rows on show. */
  withRows: boolean;
}

function Table({ table, domain: { engine, source }, withRows }: TablesProps & { table: TableInfo }): ReactNode {
  const m = useMessages(domainsMessages);
  const { name, rowCount, state, columns } = table;
  const [open, setOpen] = useState(withRows && rowCount > 0);
  const { value: grid, problem } = useAsync(async () => {
    if (!open) return undefined;
    const run = newRun({ id: 'rows' }, {}, source);
    return engine
      .query(run, 0, `SELECT * FROM ${quoteName(name)} LIMIT ${ROWS_SHOWN}`)
      .finally(() => engine.close(run.id));
  }, [open, engine, source, name]);
  return (
    <li data-table={name}>
      <div className="grow">
        <p>
          <strong>{name}</strong> <span className="muted">{m.rows(rowCount)}</span>
        </p>
        <small>{columns.join(', ')}</small>
      </div>
      <span className="badge">{state ? m.state : m.readOnly}</span>
      <button
        className="chip"
        aria-label={`${m.firstRows} ${name}`}
        aria-pressed={open}
        disabled={rowCount === 0}
        onClick={() => setOpen(!open)}
      >
        {m.firstRows}
      </button>
      {open && grid && <Rows label={name} columns={grid.columns} values={grid.values} />}
      <ProblemNote problem={problem} />
    </li>
  );
}

export function TablesPanel({ domain, withRows }: TablesProps): ReactNode {
  const m = useMessages(domainsMessages);
  const { tables } = domain.info;
  return (
    <Panel title={m.tables} aside={m.tablesLead}>
      {tables.length === 0 && <p className="muted">{m.noTables}</p>}
      <ul className="facts">
        {tables.map((table) => (
          <Table key={table.name} table={table} domain={domain} withRows={withRows} />
        ))}
      </ul>
    </Panel>
  );
}
