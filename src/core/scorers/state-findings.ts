import { pathsOf, type PlayedCall } from '../run/played-call.ts';
import type { Reference } from '../run/reference.ts';
import { formatPath, pathsOverlap } from '../database/path.ts';
import { about } from './arguments.ts';
import type { ScoreContext } from './context.ts';
import type { Finding, FindingKind, Score } from './score.ts';

type WritesByRow = Map<string, { call: PlayedCall; path: string[] }[]>;
const indexes = new WeakMap<PlayedCall[], WritesByRow>();
const rowOf = (path: readonly string[]): string => JSON.stringify(path.slice(0, 2));

/** The first of these calls that changed something at, under or above the path. */
export function firstWriter(calls: PlayedCall[], path: readonly string[]): PlayedCall | undefined {
  let index = indexes.get(calls);
  if (!index) {
    indexes.set(calls, (index = new Map()));
    for (const call of calls) {
      for (const written of pathsOf(call)) {
        const row = rowOf(written);
        if (!index.has(row)) index.set(row, []);
        index.get(row)!.push({ call, path: written });
      }
    }
  }
  const subject = path.at(-1) === 'length' ? path.slice(0, -1) : path;
  return index.get(rowOf(path))?.find((write) => pathsOverlap(write.path, subject))?.call;
}

export function stateFinding(
  context: ScoreContext,
  kind: FindingKind,
  path: string[],
  extra: Partial<Finding>,
): Finding {
  const writer = firstWriter(context.calls, path);
  return {
    kind,
    status: context.unmet,
    path: formatPath(path),
    field: context.scope.columnOf(path),
    initial: context.start.at(path),
    actual: context.now.at(path),
    ...(writer && about(writer)),
    ...extra,
  };
}

/** A path that is not as the reference leaves it: someone wrote another value, or nobody wrote. */
export function differenceAt(context: ScoreContext, reference: Reference, path: string[]): Finding {
  const expected = reference.state.at(path);
  return firstWriter(context.calls, path)
    ? stateFinding(context, 'state_differs', path, { expected })
    : stateFinding(context, 'write_missing', path, { expected, tool: firstWriter(reference.calls, path)?.tool });
}

/** A log from another world says nothing about this one's state. */
export function foreignLogError({ allCalls, domain }: ScoreContext): Score | undefined {
  const call = domain.conventions.foreignLog === 'error' ? allCalls.find(({ foreign }) => foreign) : undefined;
  return (
    call && {
      value: 'error',
      findings: [{ kind: 'foreign_log', status: 'broken', ...about(call), actual: call.error }],
    }
  );
}
