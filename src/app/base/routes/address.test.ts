import { expect, test } from 'vitest';
import { formatRoute, parseRoute } from './address.ts';

test('any text survives in a path and in a query', () => {
  const odd = 'a/b?c=d&e+f 100% #中';
  expect(parseRoute(formatRoute(['suites', odd], { search: odd, empty: '', absent: undefined }))).toEqual({
    path: ['suites', odd],
    query: { search: odd },
  });
});

test.each([
  ['', ['play']],
  ['#/', ['play']],
  ['#/play/abc.0000001', ['play', 'abc.0000001']],
  ['#/learn/100%', ['learn', '100%']],
  ['#nowhere', ['nowhere']],
  ['#runs', ['runs']],
])('the address "%s" has the path %j', (hash, path) => {
  expect(parseRoute(hash)).toEqual({ path, query: {} });
});

test.each(['run', 'scenario', 'lesson'])('a link that is cut to #%s is still taken for a link', (kind) => {
  expect(parseRoute(`#${kind}`).link).toMatchObject({ kind, payload: '' });
});
