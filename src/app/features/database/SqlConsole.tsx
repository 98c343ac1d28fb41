import { useState, type ReactNode } from 'react';
import type { Grid } from '../../../core/engine/host.ts';
import type { Json } from '../../../core/json.ts';
import { LIMITS } from '../../../core/limits.ts';
import { rowPaths } from '../../../core/scenario/row-paths.ts';
import { quoteName } from '../../../core/database/sql-text.ts';
import { databaseMessages } from '../../../messages/page/database.ts';
import { Editor } from '../../base/editor/Editor.tsx';
import { engine } from '../../base/engine/engine.ts';
import type { Shown } from '../../screens/play/store.ts';
import { reporting } from '../../base/ui/notices.ts';
import { recall, remember } from '../../base/storage/local.ts';
import { closeDialog } from '../../base/ui/Dialog.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAction } from '../../base/ui/use-action.ts';
import { amendOpenScenario } from '../workbench/draft.ts';
import { PAGE_ROWS, Pager, ResultGrid } from './ResultGrid.tsx';

export function SqlConsole({ shown: { run, view, domain } }: { shown: Shown }): ReactNode {
  const m = useMessages(databaseMessages);
  const first = domain.tables[0]!.name;
  const [sql, setSql] = useState(
    recall<string>(`sql.${domain.id}`, 'sessionStorage') ??
      `SELECT * FROM ${/^\w+$/.test(first) ? first : quoteName(first)} LIMIT 20`,
  );
  const { value: grid, problem, loading: running, start } = useAction<Grid>();
  const [page, setPage] = useState(0);
  const execute = async (): Promise<void> => {
    if (running) return;
    remember(`sql.${domain.id}`, sql, 'sessionStorage');
    setPage(0);
    await start(() => engine.query(run, view.step, sql));
  };
  const actions = (row: Json[]): ReactNode => {
    const paths = rowPaths(domain.tables, grid!.columns, row);
    const add = (as: 'setup' | 'expected'): Promise<void> =>
      reporting(async () => {
        closeDialog();
        await amendOpenScenario(({ setup, expectedDbDelta: delta }) =>
          as === 'setup'
            ? { setup: { ...setup, ...paths } }
            : { expectedDbDelta: { ...delta, changes: { ...delta?.changes, ...paths } } },
        );
      });
    return (
      paths && (
        <span className="row links">
          <button className="link" onClick={() => add('setup')}>
            {m.asSetup}
          </button>
          <button className="link" onClick={() => add('expected')}>
            {m.asExpected}
          </button>
        </span>
      )
    );
  };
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
      <ResultGrid
        grid={{
          columns: grid?.columns ?? [],
          values: grid?.values.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS) ?? [],
        }}
        lead={grid && actions}
      />
      {grid && (
        <Pager page={page} total={grid.values.length} onPage={setPage}>
          {grid.cut && m.cut(LIMITS.resultRows)}
        </Pager>
      )}
    </>
  );
}
