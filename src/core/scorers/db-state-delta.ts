import { diffStates } from '../database/delta.ts';
import { parsePath, pathsOverlap } from '../database/path.ts';
import type { ScoreContext } from './context.ts';
import { matches } from '../scenario/match.ts';
import { scoreFrom, SKIPPED, type Score } from './score.ts';
import type { CheckedPath, Scorer } from './scorer.ts';
import { foreignLogError, stateFinding } from './state-findings.ts';
import type { Json, JsonObject } from '../json.ts';

function pathPatterns(patterns: JsonObject = {}): { path: string[]; pattern: Json }[] {
  return Object.entries(patterns).map(([path, pattern]) => ({ path: parsePath(path) ?? [path], pattern }));
}

function score(context: ScoreContext): Score {
  const { scenario, domain, start, now, scope } = context;
  const changes = pathPatterns(scenario.expectedDbDelta?.changes);
  const forbidden = pathPatterns(scenario.expectedDbDelta?.forbidden);
  const exclusive = scenario.expectedDbDelta?.exclusive;
  if (domain.conventions.results === 'recorded' || (changes.length + forbidden.length === 0 && !exclusive))
    return SKIPPED;
  return (
    foreignLogError(context) ??
    scoreFrom([
      ...changes
        .filter(({ path, pattern }) => !matches(pattern, now.at(path)))
        .map(({ path, pattern }) => stateFinding(context, 'state_differs', path, { expected: pattern })),
      ...forbidden
        .filter(({ path, pattern }) => matches(pattern, now.at(path)))
        .map(({ path, pattern }) => stateFinding(context, 'state_forbidden', path, { expected: pattern })),
      ...(exclusive ? diffStates(start, now) : [])
        .filter(({ path }) => scope.includesPath(path) && !changes.some((listed) => pathsOverlap(listed.path, path)))
        .map(({ path }) => stateFinding(context, 'state_unlisted', path, {})),
    ])
  );
}

function checkedPaths({ scenario, scope }: ScoreContext, paths: readonly string[][]): CheckedPath[] {
  const { changes, exclusive } = scenario.expectedDbDelta ?? {};
  return [
    ...pathPatterns(changes).map(({ path, pattern }) => ({ path, expected: { value: pattern } })),
    ...(exclusive ? paths : []).filter((path) => scope.includesPath(path)).map((path) => ({ path })),
  ];
}

export const dbStateDelta: Scorer = { name: 'db_state_delta', decides: 'verdict', score, checkedPaths };
