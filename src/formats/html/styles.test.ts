import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inProject } from '../../testing/cli.ts';
import { STYLES } from './styles.ts';

test('the HTML report has the page’s colours and sizes', () => {
  const tokensIn = (css) => css.match(/--[\w-]+: [^;]+;/g);
  expect(tokensIn(readFileSync(inProject('src/app/base/ui/tokens.css'), 'utf8'))).toEqual(
    expect.arrayContaining(tokensIn(STYLES.source)),
  );
});
