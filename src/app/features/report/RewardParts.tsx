import type { ReactNode } from 'react';
import type { RecordedTally } from '../../../core/report/recorded.ts';
import { partsTable } from '../../../formats/recorded-parts.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { Mark } from '../../base/ui/Status.tsx';
import { RunsLink } from './RunsLink.tsx';

/** How often each part of the reward holds, by the replay and by the result file. */
export function RewardParts({ recorded }: { recorded: RecordedTally | undefined }): ReactNode {
  const lang = useLang();
  if (!recorded?.parts) return null;
  const { title, rows, notes } = partsTable(recorded, lang);
  return (
    <Panel title={title}>
      <table className="figures reward-parts">
        <Headings names={rows[0]!} />
        <tbody>
          {recorded.parts.map(({ name, disagree }, index) => {
            const [label, ours, theirs, disagreeing] = rows[index + 1]!;
            return (
              <tr key={name} data-part={name}>
                <th scope="row">
                  {label} <small>{name}</small>
                </th>
                <td>{ours}</td>
                <td>{theirs}</td>
                <td>
                  {disagree > 0 ? (
                    <RunsLink list={['disagreeing', name]}>
                      <Mark tone="broken">{disagreeing}</Mark>
                    </RunsLink>
                  ) : (
                    disagreeing
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <small>{notes.join(' ')}</small>
    </Panel>
  );
}
