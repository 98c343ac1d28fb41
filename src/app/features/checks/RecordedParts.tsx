import type { ReactNode } from 'react';
import { comparedParts } from '../../../core/report/recorded.ts';
import { reportRow } from '../../../core/report/row.ts';
import { partName, recordedMessages } from '../../../messages/recorded.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings } from '../../base/ui/Panel.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import type { Shown } from '../../session/state.ts';
import './recorded-parts.css';

/** Each part of the reward by the replay, beside what the result file recorded. */
export default function RecordedParts({ shown: { run, final } }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const m = recordedMessages[lang];
  const row = reportRow(run, final);
  const parts = comparedParts(row);
  const mark = (holds: boolean | undefined, decides: boolean): ReactNode =>
    holds === undefined ? (
      m.unknown
    ) : decides ? (
      <Mark tone={holds ? 'met' : 'broken'}>{holds ? m.holds : m.fails}</Mark>
    ) : holds ? (
      m.holds
    ) : (
      m.fails
    );
  return (
    <div className="recorded-parts">
      <table aria-label={m.title}>
        <Headings names={[m.title, m.ours, m.recorded]} />
        <tbody>
          {parts.map(({ name, ours, recorded, agrees }) => {
            const decides = !!run.scenario.rewardBasis?.some((part) => part === name);
            return (
              <tr key={name} data-part={name} data-agrees={agrees}>
                <th scope="row" title={name}>
                  {partName(name, lang)} {!decides && <small>{m.advice}</small>}
                </th>
                <td>{mark(ours, decides)}</td>
                <td>
                  {mark(recorded, decides)} {agrees === false && <strong>{m.disagrees}</strong>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {parts.map(
        ({ name, ours, recorded, doubted }) =>
          doubted && ours !== recorded && <small key={name}>{m.doubted(partName(name, lang))}</small>,
      )}
      {row.recordedJudgement && <small>{m.judgement}</small>}
    </div>
  );
}
