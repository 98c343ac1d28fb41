import { useState, type ReactNode } from 'react';
import { quoteName } from '../../../core/database/sql-text.ts';
import type { TableInfo } from '../../../core/database/types.ts';
import type { Grid } from '../../../core/engine/host.ts';
import { databaseMessages } from '../../../messages/page/database.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { engine } from '../../base/engine/engine.ts';
import { Choices } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import type { Shown } from '../../session/state.ts';
import { PAGE_ROWS, Pager, ResultGrid } from './ResultGrid.tsx';

/** A page of the rows that hold the text in any column, with those that the run changed first. */
async function findRows(
  { run, view }: Shown,
  table: TableInfo,
  search: string,
  page: number,
): Promise<Grid & { total: number }> {
  const changed = view.delta.filter(({ path, writer }) => writer && path[0] === table.name).map(({ path }) => path[1]!);
  const holds = table.columns.map((column) => `instr(lower(${quoteName(column)}), lower(:search))`).join(' OR ');
  const from = `FROM ${quoteName(table.name)} ${search ? `WHERE ${holds}` : ''}`;
  const isChanged = `CAST(${quoteName(table.key[0]!)} AS TEXT) IN (SELECT value FROM json_each(:changed))`;
  const sql = `SELECT (SELECT count(*) ${from}), ${isChanged}, * ${from} ${changed.length > 0 ? 'ORDER BY 2 DESC' : ''} LIMIT :rows OFFSET :skipped`;
  const grid = await engine.query(run, view.step, sql, { search, changed, rows: PAGE_ROWS, skipped: page * PAGE_ROWS });
  return { ...grid, total: Number(grid.values[0]?.[0] ?? 0) };
}

export function TableBrowser({ shown }: { shown: Shown }): ReactNode {
  const m = useMessages(databaseMessages);
  const searchText = useMessages(shellMessages).search;
  const { tables } = shown.domain;
  const [{ name, search, page }, setPlace] = useState({ name: tables[0]!.name, search: '', page: 0 });
  const table = tables.find((candidate) => candidate.name === name)!;
  const { value: found, problem } = useAsync(
    () => findRows(shown, table, search.trim(), page),
    [shown, table, search, page],
  );
  const changedRows = new Set(found?.values.flatMap((row, index) => (row[1] ? [index] : [])));
  const values = found?.values.map((row) => row.slice(2)) ?? [];
  return (
    <>
      <div className="row spread">
        <Choices
          label={m.tables}
          options={tables.map((each) => [each.name, each.state ? each.name : m.readOnly(each.name)])}
          isChosen={(each) => each === name}
          onChoose={(each) => setPlace({ name: each, search, page: 0 })}
        />
        <input
          type="search"
          aria-label={searchText}
          placeholder={searchText}
          value={search}
          onChange={({ target }) => setPlace({ name, search: target.value, page: 0 })}
        />
      </div>
      <ProblemNote problem={problem} />
      <ResultGrid
        grid={{ columns: found?.columns.slice(2) ?? [], values }}
        lead={
          changedRows.size > 0
            ? (row) => changedRows.has(values.indexOf(row)) && <strong>{m.changed}</strong>
            : undefined
        }
      />
      {found && <Pager page={page} total={found.total} onPage={(next) => setPlace({ name, search, page: next })} />}
    </>
  );
}
