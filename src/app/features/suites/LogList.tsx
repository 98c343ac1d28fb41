import type { ReactNode } from 'react';
import { summarize } from '../../../core/report/report.ts';
import { callsOf, isMessage } from '../../../core/run/events.ts';
import { isBlank } from '../../../core/run/logs.ts';
import { cliMessages } from '../../../messages/cli.ts';
import { logMessages } from '../../../messages/page/logs.ts';
import { causeText } from '../../../messages/plain.ts';
import { oneLine } from '../../../messages/quote.ts';
import { addressOf } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { loadRuns } from '../../base/storage/runs.ts';
import type { SuiteRow } from '../../base/storage/tables.ts';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { VerdictMark } from '../../base/ui/Status.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useFirst } from '../../base/ui/use-first.tsx';
import './suites.css';

const LISTED = 20;

/** The logs of one file, each by its first words, failures first. They are no trials of one task, so they get no statistics. */
export function LogList({ suiteId, rows }: { suiteId: string; rows: readonly SuiteRow[] }): ReactNode {
  const lang = useLang();
  const m = logMessages[lang];
  const failedFirst = rows.toSorted((a, b) => Number(b.verdict === 'fail') - Number(a.verdict === 'fail'));
  const [listed, more] = useFirst(failedFirst, LISTED);
  const key = listed.map(({ runId, edited }) => `${runId} ${edited}`).join();
  const { value: runs = [] } = useAsync(
    () =>
      loadRuns(
        storage,
        listed.map(({ runId }) => runId),
      ),
    [key],
  );
  const hasNoChecks = runs[0] && isBlank(runs[0].scenario);
  const addChecks = hasNoChecks && (
    <button className="primary" onClick={() => openDialog({ kind: 'logChecks', props: { suite: suiteId } })}>
      {m.addChecks}
    </button>
  );
  return (
    <Panel
      title={m.logs}
      aside={!hasNoChecks && cliMessages[lang].totals(summarize(rows).verdicts)}
      actions={addChecks}
      className="log-list"
    >
      {hasNoChecks && <p className="muted">{m.blankLogs}</p>}
      <ul>
        {listed.map(({ runId, verdict, finding }) => {
          const run = runs.find(({ id }) => id === runId);
          const opening = run?.events.filter(isMessage).find(({ text }) => text)?.text;
          const calls = run ? callsOf(run) : [];
          const tools = [...new Set(calls.map(({ tool }) => tool))].join(', ');
          return (
            <li key={runId}>
              <a href={addressOf('play', runId)}>
                <VerdictMark verdict={verdict} />
                <strong>{oneLine(opening ?? '…', 200)}</strong>
                <small>
                  {finding ? (
                    <Sentence text={causeText(finding, lang)} />
                  ) : (
                    [run?.name, m.calls(calls.length), tools].filter(Boolean).join(' · ')
                  )}
                </small>
              </a>
            </li>
          );
        })}
      </ul>
      {more}
    </Panel>
  );
}
