import { memo, useDeferredValue, type ReactNode } from 'react';
import { Boundary } from '../../base/ui/Boundary.tsx';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';

const Plain = ({ text }: { text: string }): ReactNode => <div className="plain">{text}</div>;
const Markdown = memo(onFirstUse(() => import('./Markdown.tsx'), Plain));

const MARKUP = /[*`|]|\]\(|https?:\/\/|^ *(#+|[->+]|\d+\.) /m;
/** Parsing a longer text, or one nested this deep, would hold the page up. */
const LONGEST_PARSED = 10_000;
const DEEP = /[>*_[ ]{40}/;

/** Text from a model, a link or a file. It shows at once as it is, and as Markdown when the page has time. */
export function RichText({ text }: { text: string }): ReactNode {
  const deferred = useDeferredValue(text, '');
  if (text.length > LONGEST_PARSED || !MARKUP.test(deferred) || DEEP.test(text)) return <Plain text={text} />;
  return (
    <Boundary failed={<Plain text={text} />}>
      <Markdown text={deferred} />
    </Boundary>
  );
}
