import { RehearsalError, type Problem } from '../core/problem.ts';
import { locatedProblemText } from '../messages/problems.ts';

/** An error whose message is the sentences of these problems. The first of them rides along as data. */
export function failure(problems: Problem[]): RehearsalError {
  return new RehearsalError(problems[0]!, problems.map((problem) => locatedProblemText(problem, 'en')).join('\n'));
}

/** The engine's errors carry codes. A user of the library is given a sentence. */
export async function inWords<Value>(work: () => Promise<Value>): Promise<Value> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof RehearsalError && error.message.startsWith(error.problem.code)
      ? failure([error.problem])
      : error;
  }
}
