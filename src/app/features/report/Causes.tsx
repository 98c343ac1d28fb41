import type { ReactNode } from 'react';
import type { Report } from '../../../core/report/report.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';
import { RunsLink } from './RunsLink.tsx';

const CAUSES_LISTED = 60;

export function Causes({ causes }: { causes: Report['causes'] }): ReactNode {
  const lang = useLang();
  const m = reportMessages[lang];
  const [listed, more] = useFirst(causes, CAUSES_LISTED);
  if (causes.length === 0) return null;
  return (
    <Panel title={m.causes} aside={suitesMessages[lang].severalCauses} className="capped">
      <table className="figures causes">
        <Headings names={[m.cause, m.runs]} />
        <tbody>
          {listed.map(({ key, kind, tool, field, runs }) => {
            const where = [tool, field].filter(Boolean).join(' · ');
            return (
              <tr key={key}>
                <th scope="row">
                  {m.kinds[kind]} <code className="muted">{where}</code>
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
