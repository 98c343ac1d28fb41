import { giveWay } from '../core/give-way.ts';
import { byAgent } from '../core/report/answer.ts';
import { reportParts, type Report } from '../core/report/report.ts';
import type { ReportRow } from '../core/report/row.ts';

export interface AgentReport {
  name: string;
  rows: ReportRow[];
  report: Report;
}

/** Each agent's report, in the order of `byAgent`. The page can answer between their parts. */
export async function agentReports(all: readonly ReportRow[], order?: readonly string[]): Promise<AgentReport[]> {
  const agents: AgentReport[] = [];
  for (const [name, rows] of byAgent(all, order)) {
    const report = {} as Report;
    for (const part of reportParts(rows)) {
      Object.assign(report, part);
      await giveWay();
    }
    agents.push({ name, rows, report });
  }
  return agents;
}
