import { useState, type ReactNode } from 'react';
import { quoteName } from '../../../core/database/sql-text.ts';
import type { Grid } from '../../../core/engine/host.ts';
import type { Json, JsonObject } from '../../../core/json.ts';
import { LIMITS } from '../../../core/limits.ts';
import { databaseMessages } from '../../../messages/page/database.ts';
import { Editor } from '../../base/editor/Editor.tsx';
import { engine } from '../../base/engine/engine.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { ProblemNote, Sentence } from '../../base/ui/Sentence.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useAction } from '../../base/ui/use-action.ts';
import { useTyped } from '../../base/ui/use-typed.ts';
import type { Shown } from '../../session/state.ts';
import { PAGE_ROWS, Pager, ResultGrid } from './ResultGrid.tsx';
import { rowPaths, tableOf, type RowRefusal } from './row-paths.ts';

/** Puts a row's values, by their paths, into the scenario's setup or its expected changes. */
export type UseRow = (as: 'setup' | 'expected', paths: JsonObject) => Promise<void>;

export function SqlConsole({ shown: { run, view, domain }, onUse }: { shown: Shown; onUse: UseRow }): ReactNode {
  const m = useMessages(databaseMessages);
  const first = domain.tables[0]!.name;
  const [sql, setSql] = useTyped(
    `sql.${domain.id}`,
    `SELECT * FROM ${/^\w+$/.test(first) ? first : quoteName(first)} LIMIT 20`,
  );
  const { value: grid, problem, loading: running, start } = useAction<Grid & { sql: string; step: number }>();
  const [page, setPage] = useState(0);
  const [refused, setRefused] = useState<RowRefusal>();
  const execute = async (): Promise<void> => {
    if (running) return;
    setPage(0);
    setRefused(undefined);
    await start(async () => ({ ...(await engine.query(run, view.step, sql)), sql, step: view.step }));
  };
  const { table, refusal = refused } = tableOf(domain.tables, grid?.columns ?? []);
  const take = async (as: 'setup' | 'expected', row: Json[]): Promise<void> => {
    const paths = await rowPaths({ ...grid!, table: table!, row }, as, (...asked) => engine.query(run, ...asked));
    if (typeof paths === 'string') setRefused(paths);
    else await onUse(as, paths);
  };
  const actions = (row: Json[]): ReactNode =>
    table && (
      <span className="row links">
        <ActionButton className="link" action={() => take('setup', row)}>
          {m.asSetup}
        </ActionButton>
        <ActionButton className="link" action={() => take('expected', row)}>
          {m.asExpected}
        </ActionButton>
      </span>
    );
  return (
    <>
      <Editor className="sql" label="SQL" language="sql" value={sql} onChange={setSql} onSubmit={execute} />
      <div className="row">
        <button className="primary" disabled={running} onClick={execute}>
          {running ? m.running : m.run}
        </button>
        <small className="grow">{m.consoleHint}</small>
      </div>
      <ProblemNote problem={problem} />
      {(refusal || grid?.columns.length === 0) && (
        <p className="note pending" role="status">
          <span>
            <Sentence text={refusal ? m.rowRefusals[refusal] : m.ranOnCopy} />
          </span>
        </p>
      )}
      <ResultGrid
        grid={{
          columns: grid?.columns ?? [],
          values: grid?.values.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS) ?? [],
        }}
        lead={grid && actions}
      />
      {grid && grid.columns.length > 0 && (
        <Pager page={page} total={grid.values.length} onPage={setPage}>
          {grid.cut && m.cut(LIMITS.resultRows)}
        </Pager>
      )}
    </>
  );
}
