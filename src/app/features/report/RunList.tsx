import type { ReactNode } from 'react';
import { agreesWithRecord, type ReportRow } from '../../../core/report/row.ts';
import { findingText } from '../../../messages/findings.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { terms } from '../../../messages/terms.ts';
import { addressOf } from '../../base/routes/route.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { closeDialog, openDialog } from '../../base/ui/dialogs.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { currentLang, useLang } from '../../base/ui/language.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { Mark, VerdictMark } from '../../base/ui/Status.tsx';
import { VirtualList } from '../../base/ui/VirtualList.tsx';

export function RunList({ rows, label }: { rows: readonly ReportRow[]; label: string }): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  return (
    <VirtualList className="report-runs" label={label} items={rows} keyOf={({ runId }) => runId} rowHeight={50}>
      {(row) => (
        <a className="report-run" href={addressOf('play', row.runId)} onClick={closeDialog}>
          <VerdictMark verdict={row.verdict} />
          <span>
            <strong>{scenarioLabel(row)}</strong>{' '}
            <small>{[m.trial(row.trial), row.config, terms[lang].turns(row.turns)].join(' · ')}</small>{' '}
            {row.recordedReward !== undefined && (
              <small>
                {agreesWithRecord(row) === false ? (
                  <Mark tone="broken">{m.recordedDiffers(row.recordedReward)}</Mark>
                ) : (
                  m.recordedReward(row.recordedReward)
                )}
              </small>
            )}
            <span className="muted run-reason">
              {row.finding && <Sentence text={findingText(row.finding, lang)} />}
            </span>
          </span>
        </a>
      )}
    </VirtualList>
  );
}

interface OpensProps {
  title: string;
  /** Worked out only on a click. */
  runs(): readonly ReportRow[];
  children: ReactNode;
}

/** A number that opens the runs behind it. */
export function Opens({ title, runs, children }: OpensProps): ReactNode {
  if (children === 0 || children === '–') return <span className="muted">{children}</span>;
  const show = (): void => {
    const rows = runs();
    openDialog(
      <Dialog wide title={suitesMessages[currentLang()].behind(title, rows.length)}>
        <RunList rows={rows} label={title} />
      </Dialog>,
    );
  };
  return (
    <button className="link number" title={title} onClick={show}>
      {children}
    </button>
  );
}
