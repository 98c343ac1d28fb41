import type { ReactNode } from 'react';
import type { Problem } from '../../core/problem.ts';
import { importMessages } from '../../messages/page/import.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useMessages } from '../ui/language.ts';
import { ProblemNote } from '../ui/Sentence.tsx';
import { useFirst } from '../ui/use-first.tsx';

export function ProblemsDialog({ problems, summary }: { problems: Problem[]; summary: string }): ReactNode {
  const m = useMessages(importMessages);
  const [listed, more] = useFirst(problems, 50);
  return (
    <Dialog title={m.problemsTitle(problems.length)}>
      <p>{summary}</p>
      {listed.map((problem, index) => (
        <ProblemNote key={index} problem={problem} />
      ))}
      {more}
    </Dialog>
  );
}
