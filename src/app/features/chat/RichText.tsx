import { memo, useDeferredValue, type ReactNode } from 'react';
import { Boundary } from '../../base/ui/Boundary.tsx';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { piecesOf, spansOf } from './highlight.ts';
import { settledPieces } from './pieces.ts';

export interface TextProps {
  text: string;
  /** Words of the text to highlight. */
  quotes?: readonly string[];
}

const Plain = ({ text, quotes = [] }: TextProps): ReactNode => (
  <div className="plain">
    {piecesOf(text, spansOf(text, quotes)).map((piece, index) =>
      piece.marked ? <mark key={index}>{piece.text}</mark> : piece.text,
    )}
  </div>
);
const Markdown = memo(onFirstUse(() => import('./Markdown.tsx'), Plain));

const MARKUP = /[*`|]|\]\(|https?:\/\/|^ *(#+|[->+]|\d+\.) /m;
/** Parsing a longer text, or one nested this deep, would hold the page up. */
const LONGEST_PARSED = 10_000;
const DEEP = /[>*_[ ]{40}/;

/** Text from a model, a link or a file. It shows at once as it is, and as Markdown when the page has time. */
export function RichText({ text, quotes }: TextProps): ReactNode {
  const deferred = useDeferredValue(text, '');
  const plain = <Plain text={text} quotes={quotes} />;
  if (text.length > LONGEST_PARSED || !MARKUP.test(deferred) || DEEP.test(text)) return plain;
  return (
    <Boundary failed={plain}>
      <Markdown text={deferred} quotes={quotes} />
    </Boundary>
  );
}

/** Plain text that is still growing. It is in blocks, so that the browser lays out only the last one again. */
export function GrowingPlain({ text }: { text: string }): ReactNode {
  return settledPieces(text).map((piece, index) => (
    <div key={index} className="plain">
      {piece}
    </div>
  ));
}

/** A reply that is still growing. An update costs no more for a long one than for one at the limit of parsing. */
export function GrowingText({ text }: { text: string }): ReactNode {
  return text.length > LONGEST_PARSED ? <GrowingPlain text={text} /> : <RichText text={text} />;
}
