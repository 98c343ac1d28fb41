import { byScenario, passPoints } from '../../../core/report/report.ts';
import type { ReportRow } from '../../../core/report/row.ts';
import { sum } from '../../../core/sum.ts';

export interface Cell {
  trials: ReportRow[];
  passes: number;
  counted: number;
}

export interface GridLine {
  /** One of the scenario's runs. */
  sample: ReportRow;
  /** One for each agent. */
  cells: Cell[];
  /** How far apart the best and the worst agent's pass rates are. */
  spread: number;
}

const rateOf = ({ passes, counted }: Cell): number => passes / counted;

/** A line for each scenario: first those where the agents differ most, then those that they fail. */
export function gridLines(agents: readonly (readonly ReportRow[])[]): GridLine[] {
  const trialsOf = agents.map((rows) => byScenario(rows));
  return [...byScenario(agents.flat())]
    .map(([key, [sample]]) => {
      const cells = trialsOf.map((own): Cell => {
        const trials = own.get(key) ?? [];
        const points = passPoints(trials);
        return { trials, passes: sum(points), counted: points.length };
      });
      const rates = cells.filter(({ counted }) => counted > 0).map(rateOf);
      const worst = Math.min(1, ...rates);
      return { sample: sample!, cells, worst, spread: Math.max(worst, ...rates) - worst };
    })
    .sort((a, b) => b.spread - a.spread || a.worst - b.worst);
}

/** The two runs that best show how two cells differ: a pass of the better one, and a failure of the worse. */
export function tellingPair(first: Cell, second: Cell): [ReportRow, ReportRow] | undefined {
  const pick = ({ trials }: Cell, wanted: string): ReportRow | undefined =>
    trials.find(({ verdict }) => verdict === wanted) ?? trials[0];
  const rose = rateOf(second) > rateOf(first);
  const [a, b] = [pick(first, rose ? 'fail' : 'pass'), pick(second, rose ? 'pass' : 'fail')];
  return a && b && a !== b ? [a, b] : undefined;
}
