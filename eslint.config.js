import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importOrder } from './scripts/import-order.js';

const tests = ['**/*.test.ts', '**/testing/**'];
const doors = ['app', 'cli', 'library'];
const adapters = ['formats', 'players', 'domains', 'suites', 'hunt', 'drafting'];

/** Imports point inward: each layer lists the folders that it may not reach. */
const layer = (name, outer, packages = []) => ({
  files: [`src/${name}/**`],
  ignores: tests,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { regex: `^(\\.\\./)+(${outer.join('|')})/`, message: `Imports point inward: ${name} may not use this.` },
          ...packages.map((regex) => ({ regex, message: `${name} must run in any thread, in a page and in Node.` })),
        ],
      },
    ],
  },
});
const platform = ['^node:', '^(react|react-dom|zustand|monaco-editor|idb)(/|$)'];

const local = { rules: { 'import-order': importOrder } };

/** The folders under `root` in layers, the lowest first. Each may import only from the layers before its own. */
const ordered = (root, order) => ({
  files: [`${root}/**/*.{ts,tsx}`],
  ignores: tests,
  plugins: { local },
  rules: { 'local/import-order': ['error', { root, order }] },
});

export default defineConfig(
  globalIgnores(['dist', '.bench', 'test-results']),
  js.configs.recommended,
  typescript.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['src/app/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  layer('core', [...doors, ...adapters, 'messages'], [...platform, '^openai']),
  ordered('src/core', [
    ['.'],
    ['database'],
    ['domain'],
    ['world', 'scenario'],
    ['run'],
    ['scorers'],
    ['view', 'strength', 'report'],
    ['lesson', 'recording', 'engine'],
    ['play'],
  ]),
  layer('messages', [...doors, ...adapters], platform),
  ...adapters.map((name) => layer(name, doors, platform)),
  layer('library', ['app', 'cli']),
  layer('app', ['cli', 'library'], ['^node:']),
  ordered('src/app', [['base'], ['session'], ['features'], ['screens'], ['.']]),
  ordered('src/app/base', [
    ['background', 'routes', 'tabs'],
    ['storage'],
    ['engine', 'ui'],
    ['editor', 'files', 'players'],
  ]),
  ordered('src/app/screens', [
    ['sessions'],
    ['workbench'],
    ['play'],
    ['import'],
    ['domains', 'examples', 'learn', 'runs', 'suites'],
    ['.'],
  ]),
  // One layer: no feature imports another.
  ordered('src/app/features', [readdirSync('src/app/features')]),
  layer('cli', ['app']),
);
