import type { ReactNode } from 'react';
import type { Overview } from '../../../core/report/report.ts';
import { causeWords } from '../../../formats/report-tables.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';
import { RunsLink } from './RunsLink.tsx';

const CAUSES_LISTED = 60;

export function Causes({ causes }: { causes: Overview['causes'] }): ReactNode {
  const lang = useLang();
  const m = reportMessages[lang];
  const [listed, more] = useFirst(causes, CAUSES_LISTED);
  if (causes.length === 0) return null;
  return (
    <Panel title={m.causes} aside={suitesMessages[lang].severalCauses} className="capped">
      <table className="figures causes">
        <Headings names={[m.cause, m.runs]} />
        <tbody>
          {listed.map((cause) => {
            const { key, kind, tool, field, runs } = cause;
            const { words, where } = causeWords(cause, lang);
            return (
              <tr key={key}>
                <th scope="row">
                  <Sentence text={words} /> <small>{where}</small>
                </th>
                <td>
                  <RunsLink list={['cause', kind, tool ?? '', field ?? '']}>{runs}</RunsLink>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {more}
    </Panel>
  );
}
