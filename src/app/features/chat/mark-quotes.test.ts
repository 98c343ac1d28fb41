import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import Markdown from './Markdown.tsx';

test.each([
  ['a **b c** d, a', ['a **b'], ['a ', 'b']],
  ['Order o\\_1 is `paid` now', ['o\\_1 is `pa'], ['o_1 is', 'pa']],
  ['- one\n- two\n- three', ['ne\n- tw'], ['ne', 'tw']],
  ['| a | b |\n|---|---|\n| 1 | 2 |', ['1 | 2'], ['1', '2']],
  ['*x* abcd', ['abc', 'bcd', 'absent'], ['a', 'bc', 'd']],
  ['*x* <b>y</b>', ['<b>y'], ['&lt;b&gt;', 'y']],
])('a quotation is marked in %j', (text, quotes, marked) => {
  const html = renderToStaticMarkup(createElement(Markdown, { text, quotes }));
  expect(Array.from(html.matchAll(/<mark>(.*?)<\/mark>/g), ([, words]) => words)).toEqual(marked);
});
