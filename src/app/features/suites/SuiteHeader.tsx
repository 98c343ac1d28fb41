import type { ReactNode } from 'react';
import { BYTE_ORDER_MARK, csvLines } from '../../../formats/csv.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { scenariosOfRuns } from '../../../suites/plan.ts';
import { blobOfLines } from '../../base/files/blob-of-lines.ts';
import { addressOf, go } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { ownSetKey } from '../../base/storage/sets.ts';
import type { Suite, SuiteRow } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { download } from '../../base/ui/download.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { notify } from '../../base/ui/notices.ts';
import { runsOf, scenariosAsSet, suites } from './actions.ts';
import { htmlOf, markdownOf } from './report-files.ts';
import { standingOf, wasNeverJudged } from './standing.ts';
import { suiteAsFile } from './suite-file.ts';
import { chooseSet } from './suite-form.ts';
import { SuiteName } from './SuiteName.tsx';
import './suites.css';

interface SuiteHeaderProps {
  suite: Suite;
  rows: readonly SuiteRow[];
  idle: boolean;
}

/** A suite's name, and what can be done with it. */
export function SuiteHeader({ suite, rows, idle }: SuiteHeaderProps): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const { id, plan } = suite;
  const { name } = plan;
  const playable = plan.concurrency !== undefined;
  const hasReport = idle && rows.length > 0;
  const errors = hasReport ? rows.filter(({ end }) => end === 'ERROR').length : 0;
  const neverJudged = hasReport ? rows.filter(wasNeverJudged).length : 0;

  const rescore = async (): Promise<void> => {
    const counts = await suites.rescore(id);
    notify({ text: counts ? m.rescored(counts.edited, counts.restored, counts.outdated) : m.inAnotherTab });
  };
  const checkTasks = async (): Promise<void> =>
    openDialog({ kind: 'setCheck', props: { name, scenarios: scenariosOfRuns(await runsOf(suite)) } });
  const playAfresh = async (): Promise<void> => {
    const set = await scenariosAsSet(suite);
    if (set !== undefined) chooseSet(ownSetKey(set));
    go(['suites']);
  };
  return (
    <>
      <a className="suite-back" href={addressOf('suites')}>
        <Icon name="back" />
        {shellMessages[lang].screens.suites}
      </a>
      <div className="row">
        <div className="row suite-name">
          <SuiteName suite={suite}>
            <h2>{name}</h2>
          </SuiteName>
        </div>
        <div className="row">
          {idle && standingOf(suite) !== 'finished' && (
            <ActionButton className="primary" action={() => suites.resume(id)}>
              {chatMessages[lang].resume}
            </ActionButton>
          )}
          {playable && errors > 0 && (
            <ActionButton action={() => suites.retryErrors(id)}>{m.retry(errors)}</ActionButton>
          )}
          <ActionButton disabled={!hasReport} title={m.rescoreHint} action={rescore}>
            {m.rescore}
          </ActionButton>
          {neverJudged > 0 && (
            <ActionButton title={m.judgeHint} action={() => suites.judge(id)}>
              {m.judge(neverJudged)}
            </ActionButton>
          )}
          {(!playable || suite.playedElsewhere) && !suite.ofLogs && (
            <>
              <ActionButton disabled={!hasReport} action={checkTasks}>
                {m.checkStrength}
              </ActionButton>
              <ActionButton disabled={!hasReport} action={playAfresh}>
                {m.playAfresh}
              </ActionButton>
            </>
          )}
          <ActionButton
            disabled={!idle}
            action={async () => download(`${name}.jsonl`, [await suiteAsFile(storage, suite)])}
          >
            JSONL
          </ActionButton>
          <ActionButton
            disabled={!hasReport}
            action={async () =>
              download(`${name}.csv`, [BYTE_ORDER_MARK, await blobOfLines(csvLines(rows, lang))], 'text/csv')
            }
          >
            CSV
          </ActionButton>
          <ActionButton
            disabled={!hasReport}
            action={async () => download(`${name}.md`, await markdownOf(suite, rows, lang), 'text/markdown')}
          >
            Markdown
          </ActionButton>
          <ActionButton
            className={standingOf(suite) === 'finished' ? 'primary' : undefined}
            disabled={!hasReport}
            title={m.saveReportHint}
            action={async () => download(`${name}.html`, await htmlOf(suite, rows, lang), 'text/html')}
          >
            <Icon name="download" />
            {m.saveReport}
          </ActionButton>
        </div>
      </div>
    </>
  );
}
