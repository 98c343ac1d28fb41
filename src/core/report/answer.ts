import { groupBy } from '../group.ts';
import { sum } from '../sum.ts';
import { byScenario, compareConfigs, passPoints, type Comparison } from './report.ts';
import type { ReportRow } from './row.ts';
import { tallyTampering, type TamperingTally } from './tampering.ts';

export interface AgentRecord {
  name: string;
  passes: number;
  /** The runs that a pass rate counts. */
  counted: number;
  /** Scenarios with a counted run, and those of them that passed in some trials only. */
  scenarios: number;
  flaky: number;
}

/** What a report says first. */
export interface Answer extends TamperingTally {
  /** The first is the baseline. */
  agents: AgentRecord[];
  /** Each later agent against the baseline. */
  comparisons: Comparison[];
  ended: number;
  planned: number;
  /** Runs that ended and are not counted: errors, and the unscored and unjudged. */
  leftOut: number;
}

/** Each agent's rows. The named agents come first and in this order, also those that have no row yet. */
export function byAgent<Row extends ReportRow>(
  rows: readonly Row[],
  order: readonly string[] = [],
): Map<string, Row[]> {
  return new Map([...order.map((name): [string, Row[]] => [name, []]), ...groupBy(rows, ({ config }) => config)]);
}

function recordOf(name: string, rows: readonly ReportRow[]): AgentRecord {
  const scenarios = [...byScenario(rows).values()].map(passPoints).filter((points) => points.length > 0);
  return {
    name,
    passes: sum(scenarios.map(sum)),
    counted: sum(scenarios.map((points) => points.length)),
    scenarios: scenarios.length,
    flaky: scenarios.filter((points) => points.includes(0) && points.includes(1)).length,
  };
}

export function answerOf(rows: readonly ReportRow[], order?: readonly string[], planned = rows.length): Answer {
  const grouped = byAgent(rows, order);
  const agents = [...grouped].map(([name, own]) => recordOf(name, own));
  const [baseline = [], ...later] = grouped.values();
  const ended = rows.filter(({ end }) => end).length;
  return {
    agents,
    comparisons: later.map((own) => compareConfigs(baseline, own, later.length)),
    ended,
    planned,
    leftOut: ended - sum(agents.map(({ counted }) => counted)),
    ...tallyTampering(rows),
  };
}
