import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { HtmlTagDescriptor, Plugin, Rolldown } from 'vite';
import { oldBrowserMessages } from '../src/messages/page/old-browser.ts';
import { meetOldBrowsers } from './old-browsers.js';

const INLINE_SCRIPT = `(${meetOldBrowsers})(${JSON.stringify(oldBrowserMessages)})`;

const POLICY = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash('sha256').update(INLINE_SCRIPT).digest('base64')}'`,
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data:",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  // The model endpoint is the user's choice.
  "connect-src 'self' https: http:",
].join('; ');

/** One file starts the engine, one holds all else that the first screen needs, and one what a link needs besides. */
export const firstChunks: Rolldown.CodeSplittingGroup[] = [
  { name: 'main', test: /app[\\/]main\.ts|preload-helper/, priority: 2 },
  { name: 'page', test: /screens[\\/]start\.tsx/, priority: 1 },
  { name: 'links', test: /background[\\/]links\.ts/, priority: 0 },
];

const FIRST_SCENARIO = 'L2-029';

/** The scenario of the first screen in each language, as `virtual:first-scenario`. Its set loads when it is asked for. */
export const firstScenario: Plugin = {
  name: 'first-scenario',
  resolveId: (id) => (id === 'virtual:first-scenario' ? `\0${id}` : undefined),
  load(id) {
    if (id !== '\0virtual:first-scenario') return undefined;
    const lineIn = (lang: string): string | undefined =>
      readFileSync(`datasets/shop/scenarios.${lang}.jsonl`, 'utf8')
        .split('\n')
        .find((line) => line && JSON.parse(line).id === FIRST_SCENARIO);
    return `export default { en: ${lineIn('en')}, zh: ${lineIn('zh')} }`;
  },
};

/**
 * Writes the built page's head, so that nothing the first screen needs waits for another file to name it: the large
 * files load side by side, and the small ones are inline.
 */
export const firstLoad: Plugin = {
  name: 'first-load',
  apply: 'build',
  transformIndexHtml(html, { bundle = {} }) {
    const file = (name: RegExp): string => Object.keys(bundle).find((path) => name.test(path))!;
    const page = Object.values(bundle).find(
      ({ type, name }) => type === 'chunk' && name === 'page',
    ) as Rolldown.OutputChunk;
    const styles = [...page.viteMetadata!.importedCss].map((path) => {
      const { source } = bundle[path] as Rolldown.OutputAsset;
      delete bundle[path];
      return source;
    });
    page.viteMetadata!.importedCss.clear();

    const preload = (path: string, attrs: Record<string, string>): HtmlTagDescriptor => ({
      tag: 'link',
      attrs: { ...attrs, crossorigin: true, href: `./${path}` },
      injectTo: 'head',
    });
    const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync('public/icon.svg', 'utf8'))}`;
    return {
      html: html.replace('./icon.svg', icon),
      tags: [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
        preload(file(/\.wasm$/), { rel: 'preload', as: 'fetch' }),
        ...[page.fileName, ...page.imports]
          .filter((path) => !html.includes(path))
          .map((path) => preload(path, { rel: 'modulepreload' })),
        { tag: 'style', children: styles.join(''), injectTo: 'head' },
        { tag: 'script', children: INLINE_SCRIPT, injectTo: 'body' },
      ],
    };
  },
};
