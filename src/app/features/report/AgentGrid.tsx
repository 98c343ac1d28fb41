import { useMemo, type ReactNode } from 'react';
import { runsMessages } from '../../../messages/page/runs.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { reportMessages } from '../../../messages/report.ts';
import { addressOf, setQuery } from '../../base/routes/route.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { Panel } from '../../base/ui/Panel.tsx';
import type { Tone } from '../../base/ui/Status.tsx';
import { VirtualList } from '../../base/ui/VirtualList.tsx';
import { gridLines, tellingPair, type Cell } from './agent-grid.ts';
import { formatListName, type Scope } from './run-lists.ts';

const toneOf = ({ passes, counted }: Cell): Tone =>
  counted === 0 ? 'neutral' : passes === counted ? 'met' : passes === 0 ? 'broken' : 'pending';

/** Each agent's passes in each scenario. A cell opens its runs, and a line's link compares the chosen pair. */
export function AgentGrid({ scope: { agents, lang }, pair }: { scope: Scope; pair: [string, string] }): ReactNode {
  const [m, words] = [reportMessages[lang], suitesMessages[lang]];
  const names = [...agents.keys()];
  const lines = useMemo(() => gridLines([...agents.values()]), [agents]);
  return (
    <Panel
      title={m.grid}
      aside={words.differing(lines.filter(({ spread }) => spread > 0).length)}
      className="wide-panel agent-grid"
    >
      <div className="grid-line grid-head" aria-hidden="true">
        <span>{m.scenario}</span>
        <span className="cells">
          {names.map((name) => (
            <span key={name} title={name} data-paired={pair.includes(name)}>
              {name}
            </span>
          ))}
        </span>
      </div>
      <VirtualList
        label={m.grid}
        items={lines}
        keyOf={({ sample }) => sample.scenarioKey}
        rowHeight={33}
        keepAs="agents"
      >
        {({ sample, cells }) => {
          const label = scenarioLabel(sample);
          const runs = tellingPair(cells[names.indexOf(pair[0])]!, cells[names.indexOf(pair[1])]!);
          return (
            <div className="grid-line">
              <span title={label}>{label}</span>
              <span className="cells">
                {cells.map((cell, index) => (
                  <button
                    key={index}
                    className={`trial ${toneOf(cell)}`}
                    aria-haspopup="dialog"
                    aria-label={words.cell(names[index]!, sample.id, cell.passes, cell.counted)}
                    disabled={cell.trials.length === 0}
                    onClick={() => setQuery({ list: formatListName(['scenario', sample.scenarioKey, names[index]!]) })}
                  >
                    <Icon name={toneOf(cell)} alone />
                    {cell.counted > 0 && `${cell.passes}/${cell.counted}`}
                  </button>
                ))}
              </span>
              {runs && (
                <a
                  href={addressOf('compare', ...runs.map(({ runId }) => runId))}
                  title={words.comparePair(sample.id, ...pair)}
                >
                  {runsMessages[lang].compare}
                </a>
              )}
            </div>
          );
        }}
      </VirtualList>
    </Panel>
  );
}
