import type { Json } from '../../../core/json.ts';
import type { Problem } from '../../../core/problem.ts';
import type { Parsed } from '../../../core/shape.ts';
import { jsonIn, type Beside } from '../beside.ts';
import { SIMULATIONS_FOLDER } from './layout.ts';

/** A simulation as it is written, and how to say where a problem in it lies. */
export type Source = Parsed<Json> & { locate(problem: Problem): Problem };

const failed = (problem: Problem): Source => ({ problems: [problem], locate: (same) => same });

/** The simulations of the folder layout, one file at a time. With an index, they are in its order and must match it. */
export function* simulationsBeside(beside: Beside, index: string[] | undefined): Generator<Source> {
  const files = new Map(
    beside(SIMULATIONS_FOLDER).flatMap((file) => (/^[^.].*\.json$/.test(file.name) ? [[file.name, file]] : [])),
  );
  if (files.size === 0 && index?.length !== 0) return yield failed({ code: 'index_alone' });
  const listed = new Set(index?.map((id) => `${id}.json`) ?? [...files.keys()].sort());
  for (const name of listed) {
    const file = files.get(name);
    if (!file) yield failed({ code: 'simulation_missing', name: `${SIMULATIONS_FOLDER}/${name}` });
    else yield { ...jsonIn(file), locate: (problem) => ({ ...problem, file: file.path }) };
  }
  for (const { name, path } of files.values())
    if (!listed.has(name)) yield failed({ code: 'simulation_unlisted', file: path });
}
