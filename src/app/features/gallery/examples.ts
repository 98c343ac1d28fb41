import listed from '../../../../datasets/gallery/examples.json';
import { LANGS, type Lang } from '../../../core/lang.ts';

/** A recorded run that shows one way to fail. */
export interface Example {
  id: string;
  title: Record<Lang, string>;
  /** What gives the mistake away. */
  clue: Record<Lang, string>;
}

export const EXAMPLES: Example[] = listed;

/** The same on every copy of the page, so it is the run's address too. */
export const runIdOf = ({ id }: Example, lang: Lang): string => `example-${lang}-${id}`;

export function exampleOfRun(runId: string): { example: Example; lang: Lang } | undefined {
  return EXAMPLES.flatMap((example) => LANGS.map((lang) => ({ example, lang }))).find(
    ({ example, lang }) => runIdOf(example, lang) === runId,
  );
}
