import type { ReactNode } from 'react';
import type { Problem } from '../../../core/problem.ts';
import { importMessages } from '../../../messages/page/import.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';

export default function ProblemsDialog({ problems, summary }: { problems: Problem[]; summary: string }): ReactNode {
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
