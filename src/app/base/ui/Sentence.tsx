import type { ReactNode } from 'react';
import type { Problem } from '../../../core/problem.ts';
import { locatedProblemText } from '../../../messages/problems.ts';
import { useLang } from './language.ts';

/** One of our sentences, with what stands between backticks set as code. */
export function Sentence({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

export function ProblemNote({ problem, children }: { problem: Problem | undefined; children?: ReactNode }): ReactNode {
  const lang = useLang();
  if (!problem) return null;
  return (
    <div className="note broken" role="alert">
      <span>
        <Sentence text={locatedProblemText(problem, lang)} />
      </span>
      {children}
    </div>
  );
}
