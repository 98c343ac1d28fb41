import { useMemo, type ReactNode } from 'react';
import { promptDiff } from '../../../formats/prompt-diff.ts';
import './diff.css';

const TAGS = { same: 'span', added: 'ins', removed: 'del' } as const;

/** How a text changed, word by word. */
export function Diff({ before, after }: { before: string; after: string }): ReactNode {
  const parts = useMemo(() => promptDiff(before, after), [before, after]);
  return (
    <p className="prompt-diff plain" tabIndex={0}>
      {parts.map(({ kind, text }, index) => {
        const Tag = TAGS[kind];
        return <Tag key={index}>{text}</Tag>;
      })}
    </p>
  );
}
