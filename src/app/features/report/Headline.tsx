import type { ReactNode } from 'react';
import type { Overview } from '../../../core/report/report.ts';
import type { Estimate } from '../../../core/report/statistics.ts';
import { average, interval, percent } from '../../../formats/figures.ts';
import { spending, VERDICTS } from '../../../formats/report-tables.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { useLang } from '../../base/ui/language.ts';
import { Mark, VerdictMark } from '../../base/ui/Status.tsx';
import type { ListName } from './run-lists.ts';
import { RunsLink } from './RunsLink.tsx';

function Rate({ label, list, rate }: { label: string; list: ListName; rate: Estimate | undefined }): ReactNode {
  return (
    <div data-rate={list[0]}>
      <dt>{label}</dt>
      <dd>
        <RunsLink list={list}>{percent(rate?.mean)}</RunsLink> <small>{rate && interval(rate)}</small>
      </dd>
    </div>
  );
}

/** The figures that a report leads with. */
export function Headline({ report }: { report: Overview }): ReactNode {
  const lang = useLang();
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  const { passRate, passRateWithoutJudge, verdicts, unjudged, recorded, meanTurns } = report;
  const disagreeing = recorded && recorded.agree < recorded.total;
  return (
    <>
      <dl className="tiles">
        <Rate label={m.passRate} list={['rated']} rate={passRate} />
        {unjudged > 0 && <Rate label={m.passRateWithoutJudge} list={['withoutJudge']} rate={passRateWithoutJudge} />}
        {VERDICTS.map((verdict) => (
          <div key={verdict} data-verdict={verdict}>
            <dt>
              <VerdictMark verdict={verdict} />
            </dt>
            <dd>
              <RunsLink list={['verdict', verdict]}>{verdicts[verdict]}</RunsLink>
            </dd>
          </div>
        ))}
        {unjudged > 0 && (
          <div>
            <dt>{m.unjudged}</dt>
            <dd>
              <RunsLink list={['unjudged']}>{unjudged}</RunsLink>
            </dd>
          </div>
        )}
        <div>
          <dt>{m.meanTurns}</dt>
          <dd>
            <RunsLink list={['all']}>{average(meanTurns)}</RunsLink>
          </dd>
        </div>
        {spending(report, lang).map(({ name, total, each }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <RunsLink list={['all']}>{total}</RunsLink> <small>{each}</small>
            </dd>
          </div>
        ))}
      </dl>
      <small>
        {words.numbersNote}{' '}
        {verdicts.error + verdicts.unscored > 0 && m.trialsLeftOut(verdicts.error, verdicts.unscored)}
      </small>
      {recorded && (
        <p className="recorded">
          <Mark tone={disagreeing ? 'broken' : 'met'}>{m.recorded(recorded.agree, recorded.total)}</Mark>{' '}
          {disagreeing && <RunsLink list={['disagreeing']}>{words.disagreements}</RunsLink>}
        </p>
      )}
    </>
  );
}
