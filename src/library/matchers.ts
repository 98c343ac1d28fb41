import { isObject } from '../core/json.ts';
import { causeText } from '../messages/plain.ts';
import { oneLine } from '../messages/quote.ts';
import { terms } from '../messages/terms.ts';
import type { TaskRun } from './task.ts';

declare global {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- vitest and jest both take their matchers' types from here
  namespace jest {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- it must match jest's own declaration
    interface Matchers<R, T = object> {
      /** Holds if the run passed, or if all of the runs did. */
      toPass(): R;
    }
  }
}

const RUNS_SHOWN = 10;
const CAUSES_SHOWN = 5;

function told({ id, trial, verdict, causes, link }: TaskRun): string {
  const reasons = [...new Set(causes.map((cause) => causeText(cause, 'en')))];
  const lines = [
    ...reasons.slice(0, CAUSES_SHOWN),
    ...(reasons.length > CAUSES_SHOWN ? [`… and ${reasons.length - CAUSES_SHOWN} more`] : []),
    ...(verdict === 'unscored' && reasons.length === 0 ? ['Its scenario sets no check that could pass it.'] : []),
    ...(link ? [link] : []),
  ];
  return [`${oneLine(id)}#${trial}: ${terms.en.verdicts[verdict]}`, ...lines].join('\n  ');
}

/** For `expect.extend`, in vitest and in jest. */
export const matchers = {
  toPass(this: { isNot?: boolean }, received: unknown): { pass: boolean; message(): string } {
    const runs = [received].flat() as TaskRun[];
    if (runs.length === 0 || !runs.every((run) => isObject(run) && 'verdict' in run && 'causes' in run))
      throw new TypeError(
        'toPass takes what runTask or scoreLog gives, once awaited: a run, or a list that is not empty.',
      );
    const others = runs.filter(({ verdict }) => verdict !== 'pass');
    // `.not.toPass()` asks for a failure. A run that broke down, or was never scored, is not one.
    const pass = this.isNot ? !others.some(({ verdict }) => verdict === 'fail') : others.length === 0;
    const heading = this.isNot ? 'No run failed.' : `${others.length} of ${runs.length} did not pass.`;
    return { pass, message: () => [heading, ...others.slice(0, RUNS_SHOWN).map(told)].join('\n\n') };
  },
};
