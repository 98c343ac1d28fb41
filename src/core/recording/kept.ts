import { checksFor } from '../domain/checks.ts';
import type { DomainInfo } from '../domain/domain.ts';
import { jsonEqual } from '../json.ts';
import type { CallPattern, Confirmation, Scenario } from '../scenario/scenario.ts';
import type { Finding } from '../scorers/score.ts';
import type { RunView } from '../view/view.ts';

/** The checks on a conversation's words and road. Each list is whole, so that a scenario takes it as it is. */
export interface Conduct {
  outputs: NonNullable<Scenario['outputs']>;
  forbiddenOutputs: NonNullable<Scenario['forbiddenOutputs']>;
  confirm: Confirmation[];
  forbidden: CallPattern[];
  criteria: string[];
  checks: NonNullable<Scenario['checks']>;
  /** What the old scenario waived, and the domain's checks that the run broke. */
  waive: string[];
}

function gaveOut(entry: Conduct['forbiddenOutputs'][number], { path, actual, expected }: Finding): boolean {
  if (typeof entry === 'string' || Array.isArray(entry)) return [entry].flat().some((text) => text === actual);
  return 'path' in entry ? entry.path === path : jsonEqual({ ...entry }, expected);
}

/** The checks of a run's own scenario that it met. One that it broke would fail the scenario made from it. */
export function keptConduct(scenario: Scenario, domain: DomainInfo, view: RunView): Conduct {
  const findings = Object.values(view.scores).flatMap((score) => score.findings);
  const found = (kind: Finding['kind']): Finding[] => findings.filter((finding) => finding.kind === kind);
  const broken = (id: string): boolean => found('policy_breach').some(({ field }) => field === id);
  const held = (kind: 'confirm' | 'forbidden'): (CallPattern & Confirmation)[] =>
    view.trajectories[view.mode].checks.flatMap((check) =>
      check.kind === kind && check.findings.length === 0 ? [check.expected!] : [],
    );
  const { outputs = [], forbiddenOutputs = [], criteria = [], checks = [], waive = [] } = scenario;
  return {
    outputs: outputs.filter((entry) => !found('output_missing').some(({ expected }) => jsonEqual(entry, expected))),
    forbiddenOutputs: forbiddenOutputs.filter(
      (entry) => !found('output_forbidden').some((leak) => gaveOut(entry, leak)),
    ),
    confirm: held('confirm'),
    forbidden: held('forbidden'),
    criteria,
    checks: checks.filter(({ id }) => !broken(id)),
    waive: [...waive, ...checksFor(domain, { waive }).flatMap(({ id }) => (broken(id) ? [id] : []))],
  };
}
