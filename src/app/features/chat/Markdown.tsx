import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { markQuotes } from './mark-quotes.ts';
import type { TextProps } from './RichText.tsx';

const heading: Components['h1'] = ({ children }) => (
  <p>
    <strong>{children}</strong>
  </p>
);

// Raw HTML comes out as text. An image would be a request to a stranger's server, so it is named and not loaded.
const components: Components = {
  img: ({ alt, src }) => `[${alt || src}]`,
  a: ({ href, children }) =>
    /^https?:\/\//i.test(href ?? '') ? (
      <a href={href} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  input: ({ checked }) => (checked ? '☑' : '☐'),
  ...Object.fromEntries(['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((tag) => [tag, heading])),
};
const plugins = [[remarkGfm, { singleTilde: false }]] satisfies Parameters<typeof ReactMarkdown>[0]['remarkPlugins'];

export default function Markdown({ text, quotes = [] }: TextProps): ReactNode {
  return (
    <div className="markdown">
      <ReactMarkdown
        remarkPlugins={plugins}
        rehypePlugins={[[markQuotes, { source: text, quotes }]]}
        components={components}
      >
        {text}
      </ReactMarkdown>
    </div>
  );
}
