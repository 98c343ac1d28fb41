import type { ReactNode } from 'react';
import type { DomainInfo } from '../../../core/domain/domain.ts';
import { localize } from '../../../core/lang.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { coverageOf } from '../../../drafting/coverage.ts';
import { draftingMessages } from '../../../messages/page/drafting.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { Mark } from '../../base/ui/Status.tsx';

export function CoveragePanel({ domain, scenarios }: { domain: DomainInfo; scenarios: Scenario[] }): ReactNode {
  const lang = useLang();
  const m = draftingMessages[lang];
  const { rules, tools } = coverageOf(domain, scenarios);
  const covered = (count: number): ReactNode => <td>{count || <Mark tone="broken">{m.uncovered}</Mark>}</td>;
  return (
    <Panel title={m.coverage} className="coverage">
      {rules.length > 0 && (
        <>
          <table>
            <Headings names={[m.rule, m.aimed, m.inPlay]} />
            <tbody>
              {rules.map(({ check, aimed, inPlay }) => (
                <tr key={check.id}>
                  <td>{localize(check.rule, lang)}</td>
                  <td>{aimed}</td>
                  {covered(inPlay)}
                </tr>
              ))}
            </tbody>
          </table>
          <small>{m.coverageLead}</small>
        </>
      )}
      <table>
        <Headings names={[m.tool, m.scenarios]} />
        <tbody>
          {tools.map(({ name, scenarios: count }) => (
            <tr key={name}>
              <td className="mono">{name}</td>
              {covered(count)}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
