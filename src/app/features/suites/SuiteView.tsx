import { useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { sum } from '../../../core/report/statistics.ts';
import { reportAsCsv } from '../../../formats/csv.ts';
import { reportAsMarkdown } from '../../../formats/report-tables.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { scenariosOfRuns } from '../../../suites/plan.ts';
import { addressOf, go } from '../../base/routes/route.ts';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import { addSet, setNames } from '../../base/storage/scenarios.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { download } from '../../base/ui/download.ts';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { SetCheckDialog } from '../workbench/SetCheckDialog.tsx';
import { ReportView } from '../report/ReportView.tsx';
import { SpendingFields } from './SpendingFields.tsx';
import { exportSuite, rescore, resumeSuite, retryErrors, runsOf, saveSuite } from './actions.ts';
import { loadRows, useSuites, type Progress } from './store.ts';

/** So that Excel reads the file as UTF-8. */
const BYTE_ORDER_MARK = '\ufeff';

function ProgressLine({
  progress: { doing, done, left, startedAt, pausedUntil = 0, stop },
}: {
  progress: Progress;
}): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const now = Date.now();
  const secondsLeft = done > 0 ? Math.ceil((((now - startedAt) / done) * left) / 1000) : undefined;
  return (
    <div className="row">
      <progress
        className="grow"
        aria-label={m.doing[doing]}
        max={done + left || undefined}
        value={done + left > 0 ? done : undefined}
      />
      <span>
        {[
          m.doing[doing],
          secondsLeft !== undefined && m.timeLeft(secondsLeft),
          pausedUntil > now && m.slowed(Math.ceil((pausedUntil - now) / 1000)),
        ]
          .filter(Boolean)
          .join(' · ')}
      </span>
      <button onClick={stop}>{shellMessages[lang].stop}</button>
    </div>
  );
}

/** The scenarios that a suite's runs bring, as a set of the user's, and that set's key. */
async function scenariosAsSet(suite: Suite): Promise<string> {
  const name = suite.set !== undefined && (await setNames(storage)).has(suite.set) ? suite.set : undefined;
  const runs = name ? [] : await runsOf(suite);
  const domains = [...new Set(runs.map(({ domain }) => domain))].filter((domain) => typeof domain !== 'string');
  const set = name ?? (await addSet(storage, suite.name, scenariosOfRuns(runs), domains))[0]?.set;
  await saveSuite({ ...suite, set });
  return `own.${set}`;
}

export function SuiteView({ suite: stored }: { suite: Suite }): ReactNode {
  const lang = useLang();
  const [m, shell] = [suitesMessages[lang], shellMessages[lang]];
  const [edits, setEdits] = useState<Partial<Suite>>({});
  const suite = { ...stored, ...edits };
  const { rows: byId, progress } = useSuites((suites) => suites[suite.id]) ?? {};
  const idle = !progress;
  const changes = useChanges('rows');
  useEffect(() => {
    if (idle) void loadRows(suite.id);
  }, [suite.id, idle, changes]);
  const rows = useMemo(() => [...(byId?.values() ?? [])].sort((a, b) => (a.runId < b.runId ? -1 : 1)), [byId]);
  const shownRows = useDeferredValue(rows, []);

  const [input, output] = (['input', 'output'] as const).map(
    (side) => sum(rows.map(({ usage }) => usage[side])) + (progress?.underWay[side] ?? 0),
  ) as [number, number];
  const cost = suite.prices && (input * suite.prices.input + output * suite.prices.output) / 1e6;
  const errors = rows.filter(({ verdict }) => verdict === 'error').length;
  const unfinished = byId !== undefined && rows.length < suite.total;
  const overBudget = unfinished && input + output >= (suite.playing?.tokenBudget ?? Infinity);
  const actions: [label: string, run: () => unknown, shown: unknown][] = [
    [m.retry(errors), () => retryErrors(suite), errors > 0 && suite.playing],
    [m.rescore, () => rescore(suite), true],
    [
      m.checkStrength,
      async () => openDialog(<SetCheckDialog name={suite.name} scenarios={scenariosOfRuns(await runsOf(suite))} />),
      !suite.playing,
    ],
    [m.playAfresh, async () => go(['suites', 'new', await scenariosAsSet(suite)]), !suite.playing],
    ['JSONL', () => exportSuite(suite), true],
    ['CSV', () => download(`${suite.name}.csv`, [BYTE_ORDER_MARK, reportAsCsv(rows, lang)], 'text/csv'), true],
    ['Markdown', () => download(`${suite.name}.md`, [reportAsMarkdown(rows, lang)], 'text/markdown'), true],
  ];
  return (
    <div className="screen centred">
      <div className="row">
        <a href={addressOf('suites')}>← {shell.screens.suites}</a>
        <h2 className="suite-name">{suite.name}</h2>
        {idle && unfinished && (
          <button className="primary" disabled={overBudget} onClick={() => reporting(() => resumeSuite(suite))}>
            {chatMessages[lang].resume}
          </button>
        )}
        {actions.map(
          ([label, run, shown]) =>
            Boolean(shown) && (
              <button
                key={label}
                disabled={!idle || rows.length === 0}
                title={label === m.rescore ? m.rescoreHint : undefined}
                onClick={() => reporting(run)}
              >
                {label}
              </button>
            ),
        )}
      </div>
      <section className="card stack" aria-label={m.progress}>
        {progress && <ProgressLine progress={progress} />}
        {overBudget && idle && <p className="note pending">{m.budgetSpent}</p>}
        <details open={overBudget || undefined}>
          <summary>
            <span data-finished={idle && byId !== undefined && !unfinished}>
              {m.finished(rows.length, suite.total)}
            </span>{' '}
            · {m.tokens(input, output)}
            {cost !== undefined && ` · ${m.cost(cost.toFixed(cost < 1 ? 4 : 2))}`}
          </summary>
          <SpendingFields
            value={suite}
            onChange={(change) => {
              setEdits({ ...edits, ...change });
              void saveSuite({ ...suite, ...change });
            }}
          />
        </details>
      </section>
      {shownRows.length > 0 ? (
        <ReportView rows={shownRows} />
      ) : (
        <p className="empty">{byId && rows.length === 0 ? m.nothingYet : shell.loading}</p>
      )}
    </div>
  );
}
