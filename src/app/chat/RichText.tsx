import { lazy, memo, useDeferredValue, type ReactNode } from 'react';
import { Boundary } from '../shell/Boundary.tsx';

const Markdown = memo(lazy(() => import('./Markdown.tsx')));

const MARKUP = /[*`|]|\]\(|https?:\/\/|^ *(#+|[->+]|\d+\.) /m;
/** Parsing a longer text, or one nested this deep, would hold the page up. */
const LONGEST_PARSED = 10_000;
const DEEP = /[>*_[ ]{40}/;

/** Text from a model, a link or a file. It shows at once as it is, and as Markdown when the page has time. */
export function RichText({ text }: { text: string }): ReactNode {
  const deferred = useDeferredValue(text, '');
  const plain = <div className="plain">{text}</div>;
  if (text.length > LONGEST_PARSED || !MARKUP.test(deferred) || DEEP.test(text)) return plain;
  return (
    <Boundary loading={plain} failed={plain}>
      <Markdown text={deferred} />
    </Boundary>
  );
}
