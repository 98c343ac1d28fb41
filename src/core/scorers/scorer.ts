import type { DomainInfo } from '../domain/domain.ts';
import type { Json } from '../json.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { ScoreContext } from './context.ts';
import type { Score } from './score.ts';

/** A scorer's say in the verdict. With `failures` it can fail a run but not pass it alone. With `nothing` it is advice. */
export type Decides = 'verdict' | 'failures' | 'nothing';

/** A path of the state that a scorer looks at, with the value or pattern that it wants there, if it wants one. */
export interface CheckedPath {
  path: string[];
  expected?: { value?: Json };
}

export interface Scorer {
  name: string;
  decides: Decides | ((scenario: Scenario) => Decides);
  /** For a scorer that few scenarios have a use for: whether this one has. If not, its results do not list it. */
  listedFor?(scenario: Scenario, domain: Pick<DomainInfo, 'checks'>): boolean;
  score(context: ScoreContext): Score;
  /** For a scorer of the state: which of these paths it looks at, and any others that it names. */
  checkedPaths?(context: ScoreContext, paths: readonly string[][]): CheckedPath[];
}
