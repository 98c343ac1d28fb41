import type { ReactNode } from 'react';
import { disagreesWithRecord } from '../../../core/report/recorded.ts';
import { agreesWithRecord, findingFor, readCause, type ReportRow } from '../../../core/report/row.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { causeText } from '../../../messages/plain.ts';
import { recordedMessages } from '../../../messages/recorded.ts';
import { reportMessages } from '../../../messages/report.ts';
import { terms } from '../../../messages/terms.ts';
import { addressOf } from '../../base/routes/route.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { Mark, VerdictMark } from '../../base/ui/Status.tsx';
import { VirtualList } from '../../base/ui/VirtualList.tsx';

interface RunListProps {
  rows: readonly ReportRow[];
  label: string;
  /** The key of the cause to give as each run's reason, in place of its most telling one. */
  cause?: string;
  /** The name under which its scroll position is kept. */
  keepAs: string;
}

export function RunList({ rows, label, cause, keepAs }: RunListProps): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const reasonOf = (row: ReportRow): string => {
    const finding = cause ? findingFor(row, cause) : row.finding;
    if (finding) return causeText(finding, lang);
    return cause ? reportMessages[lang].kinds[readCause(cause).kind] : '';
  };
  return (
    <VirtualList
      className="report-runs"
      label={label}
      items={rows}
      keyOf={({ runId }) => runId}
      rowHeight={50}
      keepAs={keepAs}
    >
      {(row) => (
        <a className="report-run" href={addressOf('play', row.runId)}>
          <VerdictMark verdict={row.verdict} />
          <span>
            <strong>{scenarioLabel(row)}</strong>{' '}
            <small>{[m.trial(row.trial), row.config, terms[lang].turns(row.turns)].join(' · ')}</small>{' '}
            {row.recordedReward !== undefined && (
              <small>
                {agreesWithRecord(row) === false ? (
                  <Mark tone="broken">{m.recordedDiffers(row.recordedReward)}</Mark>
                ) : disagreesWithRecord(row) ? (
                  <Mark tone="broken">{recordedMessages[lang].partsDisagree}</Mark>
                ) : (
                  m.recordedReward(row.recordedReward)
                )}
              </small>
            )}
            <span className="muted run-reason">
              <Sentence text={reasonOf(row)} />
            </span>
          </span>
        </a>
      )}
    </VirtualList>
  );
}
