import { transferHandlers } from 'comlink';
import { RehearsalError, toProblem, type Problem } from '../../../core/problem.ts';

// Comlink keeps only an error's message. A problem has to arrive as data, to be put into words on the other side.
transferHandlers.set('throw', {
  canHandle: transferHandlers.get('throw')!.canHandle,
  serialize: (thrown) => [toProblem((thrown as { value: unknown }).value), []],
  deserialize: (problem) => {
    throw new RehearsalError(problem as Problem);
  },
});
