import type { ReactNode } from 'react';
import type { DomainInfo } from '../../../core/domain/domain.ts';
import { number } from '../../../messages/define.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';

export function TablesPanel({ info, seeding }: { info: DomainInfo | undefined; seeding: boolean }): ReactNode {
  const m = useMessages(domainsMessages);
  return (
    <Panel title={m.tables} aside={seeding && m.seeding} className="domain-tables">
      <table>
        <Headings names={[m.table, m.rows, m.role]} />
        <tbody>
          {info?.tables.map(({ name, rowCount, state, columns }) => (
            <tr key={name}>
              <th scope="row">
                <code>{name}</code> <small>{columns.join(', ')}</small>
              </th>
              <td>{number(rowCount)}</td>
              <td className="mark">{state ? m.state : m.readOnly}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
