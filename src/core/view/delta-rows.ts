import type { Json } from '../json.ts';
import type { CallPlace } from '../run/played-call.ts';
import type { ScoreContext } from '../scorers/context.ts';
import { pathPatterns } from '../scorers/db-state-delta.ts';
import { matches } from '../scenario/match.ts';
import type { CheckStatus } from '../scorers/score.ts';
import { firstWriter } from '../scorers/state-findings.ts';
import { diffStates } from '../database/delta.ts';
import { formatPath, pathsOverlap } from '../database/path.ts';

/** A path that changed, or should have. A missing value is `undefined`. */
export interface DeltaRow {
  path: string[];
  start?: Json;
  now?: Json;
  /** The scenario's pattern for this path, or else the reference's value. Absent when nothing is expected. */
  expected?: { value?: Json };
  /** The value is one that the scenario forbids. */
  forbidden: boolean;
  hashed: boolean;
  /** Absent when no check looks at this path. */
  status?: CheckStatus;
  writer?: CallPlace;
}

export function deltaRows(context: ScoreContext): DeltaRow[] {
  const { scenario, start, now, reference, scope, calls, unmet, domain } = context;
  if (domain.conventions.results === 'recorded') return [];
  const { changes, forbidden, exclusive } = scenario.expectedDbDelta ?? {};
  const wanted = pathPatterns(changes);
  const hit = pathPatterns(forbidden).filter(({ path, pattern }) => matches(pattern, now.at(path)));
  const fromReference = reference
    ? diffStates(reference.state, now).filter(({ path }) => scope.includesPath(path))
    : [];
  const offReference = new Set(
    fromReference.flatMap(({ path }) => path.map((_, end) => formatPath(path.slice(0, end + 1)))),
  );
  const paths = [...diffStates(start, now), ...fromReference, ...wanted, ...hit].map(({ path }) => path);

  return [...new Map(paths.map((path) => [formatPath(path), path]))].map(([text, path]) => {
    const hashed = scope.includesPath(path);
    const listed = wanted.find((entry) => formatPath(entry.path) === text);
    const isForbidden = hit.some((entry) => formatPath(entry.path) === text);
    const verdicts = [
      listed && matches(listed.pattern, now.at(path)),
      reference && hashed ? !offReference.has(text) : undefined,
      exclusive && hashed ? wanted.some((entry) => pathsOverlap(entry.path, path)) : undefined,
      isForbidden ? false : undefined,
    ].filter((holds) => holds !== undefined);
    const writer = firstWriter(calls, path);
    return {
      path,
      hashed,
      start: start.at(path),
      now: now.at(path),
      expected: listed
        ? { value: listed.pattern }
        : reference && hashed
          ? { value: reference.state.at(path) }
          : undefined,
      forbidden: isForbidden,
      status: verdicts.length === 0 ? undefined : verdicts.includes(false) ? unmet : 'met',
      writer: writer && { event: writer.event, call: writer.call },
    };
  });
}
