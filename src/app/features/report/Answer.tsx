import { useMemo, type ReactNode } from 'react';
import { answerOf } from '../../../core/report/answer.ts';
import type { Leaning } from '../../../core/report/leaning.ts';
import type { Overview } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { interval, percent } from '../../../formats/figures.ts';
import { answerSentences } from '../../../formats/report-answer.ts';
import { agentSpending, priceNote } from '../../../formats/report-tables.ts';
import { answerMessages } from '../../../messages/answer.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { authorText, terms } from '../../../messages/terms.ts';
import type { Lineup } from '../../../suites/lineup.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings } from '../../base/ui/Panel.tsx';
import { Mark, type Tone } from '../../base/ui/Status.tsx';
import { IntervalBar } from './charts.tsx';
import { RunsLink } from './RunsLink.tsx';

const TONES: Record<Leaning, Tone> = { better: 'met', worse: 'broken', unclear: 'neutral', tooFew: 'neutral' };

interface AnswerProps {
  rows: readonly ReportRow[];
  /** By the agent's name. The first is the baseline. */
  reports: ReadonlyMap<string, Overview>;
  planned: number;
  lineup: Lineup;
}

/** What a report comes to, in a sentence, and then its agents side by side. */
export function Answer({ rows, reports, planned, lineup }: AnswerProps): ReactNode {
  const lang = useLang();
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  const answer = useMemo(() => answerOf(rows, [...reports.keys()], planned), [rows, reports, planned]);
  const [first, second] = answerSentences(answer, lang);
  return (
    <section className="card stack wide-panel" aria-label={words.answer}>
      <div>
        <p className="answer">{first}</p>
        {second && <p className="muted">{second}</p>}
      </div>
      {reports.size > 1 && (
        <table className="agents">
          <Headings names={[terms[lang].agent, m.passRate, m.interval, m.cost, m.time]} />
          <tbody>
            {[...reports].map(([name, report], index) => {
              const leaning = answer.comparisons[index - 1]?.leaning;
              const player = lineup.agents.get(name)?.player;
              const playedBy = player && authorText(player, lang);
              return (
                <tr key={name}>
                  <th scope="row">
                    <strong>{name}</strong> {index === 0 && <span className="badge">{words.baseline}</span>}
                    {leaning && <Mark tone={TONES[leaning]}>{answerMessages[lang].leanings[leaning]}</Mark>}
                    {playedBy !== name && <small>{playedBy}</small>}
                  </th>
                  <td className="rate">
                    <RunsLink list={['agent', name]}>{percent(report.passRate?.mean)}</RunsLink>
                  </td>
                  <td>
                    <IntervalBar estimate={report.passRate} />
                    <small>{interval(report.passRate)}</small>
                  </td>
                  {agentSpending(report, lang).map(([total, detail], column) => (
                    <td key={column}>
                      {total} <small>{detail}</small>
                    </td>
                  ))}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      <small>
        {m.rangeNote} {reports.size > 1 && m.leaningsNote} {priceNote(rows, lineup, lang)}
      </small>
    </section>
  );
}
