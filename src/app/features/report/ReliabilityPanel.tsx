import type { ReactNode } from 'react';
import type { Reliability } from '../../../core/report/statistics.ts';
import { percent } from '../../../formats/figures.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { useLang } from '../../base/ui/language.ts';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';
import { ReliabilityCurves } from './charts.tsx';
import './report.css';
import { RunsLink } from './RunsLink.tsx';

interface ReliabilityPanelProps {
  reliability: Reliability;
  /** Whether the runs are stored, and so can be opened. */
  linked?: boolean;
}

export function ReliabilityPanel({ reliability, linked = true }: ReliabilityPanelProps): ReactNode {
  const lang = useLang();
  const m = reportMessages[lang];
  const { passHatK, passAtK, scenariosLeftOut } = reliability;
  const [listed, more] = useFirst(passHatK, 100);
  const figure = (name: string, index: number, share: number): ReactNode =>
    linked ? <RunsLink list={['trials', name, String(index + 1)]}>{share.toFixed(3)}</RunsLink> : share.toFixed(3);
  return (
    <Panel title={m.reliability} className="reliability">
      {passHatK.length > 1 && (
        <p>{m.reliabilityInWords(passHatK.length, percent(passHatK.at(-1)), percent(passAtK.at(-1)))}</p>
      )}
      <div className="chart-and-table">
        {passHatK.length > 1 ? (
          <ReliabilityCurves reliability={reliability} label={m.reliability} />
        ) : (
          <p className="muted">{suitesMessages[lang].needsTrials}</p>
        )}
        <div className="scrolls" tabIndex={0}>
          <table className="figures">
            <Headings
              names={[
                m.triesHeading,
                m.everyTime,
                m.atLeastOnce,
                <span key="out" title={m.scenariosLeftOut}>
                  {suitesMessages[lang].leftOut}
                </span>,
              ]}
            />
            <tbody>
              {listed.map((share, index) => (
                <tr key={index}>
                  <th scope="row">{index + 1}</th>
                  <td>{figure('pass^', index, share)}</td>
                  <td>{figure('pass@', index, passAtK[index]!)}</td>
                  <td>{scenariosLeftOut[index]}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {more}
        </div>
      </div>
    </Panel>
  );
}
