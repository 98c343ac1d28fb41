import { locateQuote, type Span } from '../../../core/run/judge/quotation.ts';
import { piecesOf, spansOf } from './highlight.ts';

/** What is needed here of a node in the HTML tree that Markdown is parsed to. */
interface TreeNode {
  type: string;
  tagName?: string;
  value?: string;
  children?: TreeNode[];
  position?: { start: { offset?: number }; end: { offset?: number } };
}

/** The part of a drawn text that a span of its source covers. They differ where the source has escapes or marks. */
function spansIn(drawn: string, source: string, from: Span, { start, end }: Span): Span[] {
  if (source.slice(from.start, from.end) === drawn) return [{ start: start - from.start, end: end - from.start }];
  const covered = source.slice(Math.max(start, from.start), Math.min(end, from.end));
  const span = locateQuote(drawn, covered) ?? (locateQuote(covered, drawn) && { start: 0, end: drawn.length });
  return span ? [span] : [];
}

/** A rehype plugin that puts quotations from the source in `<mark>`, across any elements that they span. */
export function markQuotes({
  source,
  quotes,
}: {
  source: string;
  quotes: readonly string[];
}): (tree: TreeNode) => void {
  const quoted = spansOf(source, quotes);
  function marked(node: TreeNode, around: Span): TreeNode[] {
    const from = { start: node.position?.start.offset ?? around.start, end: node.position?.end.offset ?? around.end };
    if (node.children) node.children = node.children.flatMap((child) => marked(child, from));
    if (node.type !== 'text' && node.type !== 'raw') return [node];
    const { value = '' } = node;
    const spans = quoted.flatMap((span) => spansIn(value, source, from, span));
    return piecesOf(value, spans).map((piece) => {
      const text = { type: 'text', value: piece.text };
      return piece.marked ? { type: 'element', tagName: 'mark', properties: {}, children: [text] } : text;
    });
  }
  return (tree) => void (quoted.length > 0 && marked(tree, { start: 0, end: source.length }));
}
