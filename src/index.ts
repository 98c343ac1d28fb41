import type { DomainSource } from './core/domain/source.ts';
import type { Lang } from './core/lang.ts';
import { priced, type Prices } from './core/report/cost.ts';
import { buildReport, type Report } from './core/report/report.ts';
import { reportRow } from './core/report/row.ts';
import type { Finding } from './core/scorers/score.ts';
import { loadSqlite as loadModule } from './core/database/database.ts';
import { shopSource } from './domains/shop/source.ts';
import { failure } from './library/failure.ts';
import { readDomain } from './library/files.ts';
import type { TaskRun } from './library/task.ts';
import { findingText } from './messages/findings.ts';

export { ToolRefusal, type Tool, type ToolContext } from './core/domain/domain.ts';
export type { DomainSource, SqlToolSource, ToolSource } from './core/domain/source.ts';
export { canonicalJson, type Json, type JsonObject } from './core/json.ts';
export { RehearsalError, type Problem } from './core/problem.ts';
export type { Report } from './core/report/report.ts';
export type { End } from './core/domain/ends.ts';
export type { Run, RunEvent } from './core/run/events.ts';
export type { Agent, AgentMove, AgentTurn, Customer, CustomerTurn, Message } from './core/run/players.ts';
export type { Scenario } from './core/scenario/scenario.ts';
export type { Finding, Score, ScoreValue, Unchecked, Verdict } from './core/scorers/score.ts';
export { builtInScenarios } from './domains/sets.ts';
export { dbHash } from './library/db-hash.ts';
export { linkTo, type LinkOptions } from './library/link.ts';
export { matchers } from './library/matchers.ts';
export type { AgentReply } from './library/own-agent/moves.ts';
export type { AgentFunction, AgentInput } from './library/own-agent/own-agent.ts';
export { runTask } from './library/run-task.ts';
export { scoreLog, type LogSource, type ScoreLogOptions } from './library/score-log.ts';
export type { TaskRun };
export { snapshotDb } from './library/snapshot.ts';
export {
  assertions,
  criteria,
  dbStateDelta,
  includes,
  limits,
  policy,
  reward,
  roleAdherence,
  sessionCompletion,
  toolCallMatch,
  trajectoryMatch,
  turnEfficiency,
  type ScorerFunction,
  type ScorerInput,
} from './library/scorers.ts';
export { chain, defineTask, jsonlDataset, multiTurn, systemMessage, useTools } from './library/task.ts';
export type { Solver, Task, TaskOptions } from './library/task.ts';

export const shop = shopSource as DomainSource & { policy: Record<Lang, string>; hashIgnore: string[] };

/** In a browser, call this first with the address of `agent-rehearsal/sql-wasm.wasm`. Node finds it unaided. */
export async function loadSqlite(wasmUrl?: string): Promise<void> {
  await loadModule(wasmUrl ? { locateFile: () => wasmUrl } : {});
}

/** Reads a domain's folder, or a file that holds a whole domain. */
export function loadDomain(path: string): DomainSource {
  const { value, problems } = readDomain(path);
  if (problems) throw failure(problems);
  return value.source;
}

/** With `prices`, it has a `cost`. */
export function report(runs: readonly TaskRun[], prices?: Prices): Report {
  const rows = runs.map((played) => reportRow(played.run, played));
  return buildReport(priced(rows, prices));
}

/** A finding as a sentence. */
export function explain(finding: Finding, lang: Lang = 'en'): string {
  return findingText(finding, lang);
}
