import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/javascript/register';
import 'monaco-editor/languages/definitions/markdown/register';
import 'monaco-editor/languages/definitions/sql/register';
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import type { Assistant } from './Editor.tsx';

export { monaco };

globalThis.MonacoEnvironment = { getWorker: (_, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()) };

// The stock themes have a few colours that are too faint to read.
const faint = (colour: string): monaco.editor.ITokenThemeRule[] =>
  ['number', 'comment', 'string.sql', 'operator.sql', 'predefined.sql'].map((token) => ({ token, foreground: colour }));
monaco.editor.defineTheme('light', {
  base: 'vs',
  inherit: true,
  rules: faint('146c43'),
  colors: { 'editorLineNumber.foreground': '#5a6270', 'editorLineNumber.dimmedForeground': '#5a6270' },
});
monaco.editor.defineTheme('dark', {
  base: 'vs-dark',
  inherit: true,
  rules: faint('8fd6ac'),
  colors: {
    'editor.background': '#1c1f25',
    'editorLineNumber.foreground': '#a4acba',
    'editorLineNumber.dimmedForeground': '#a4acba',
  },
});
const dark = matchMedia('(prefers-color-scheme: dark)');
const followSystem = (): void => monaco.editor.setTheme(dark.matches ? 'dark' : 'light');
dark.addEventListener('change', followSystem);
followSystem();

const schemas = new Map<string, object>();

/** The schema only completes and explains. Errors come from the same reader that files go through. */
export function setSchema(model: monaco.editor.ITextModel, schema: object | undefined): void {
  if (schema) schemas.set(model.uri.toString(), schema);
  else if (!schemas.delete(model.uri.toString())) return;
  const listed = [...schemas].map(([uri, each]) => ({ uri: `${uri}.schema`, fileMatch: [uri], schema: each }));
  jsonDefaults.setDiagnosticsOptions({ validate: false, enableSchemaRequest: false, schemas: listed });
}
jsonDefaults.setDiagnosticsOptions({ validate: false, enableSchemaRequest: false });

export function rangeOf(model: monaco.editor.ITextModel, start: number, end: number): monaco.Range {
  return monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end));
}

export const assistants = new WeakMap<monaco.editor.ITextModel, Assistant | undefined>();

monaco.languages.registerCompletionItemProvider('json', {
  triggerCharacters: ['.', '"'],
  async provideCompletionItems(model, position) {
    const found = await assistants.get(model)?.complete(model.getValue(), model.getOffsetAt(position));
    const suggestions = (found?.options ?? []).map(({ text, more }) => ({
      label: text,
      kind: monaco.languages.CompletionItemKind.Field,
      insertText: more ? `${text}.` : text,
      range: rangeOf(model, found!.start, found!.end),
      command: more ? { id: 'editor.action.triggerSuggest', title: '' } : undefined,
    }));
    return { suggestions, incomplete: suggestions.length > 0 };
  },
});

monaco.languages.registerHoverProvider('json', {
  async provideHover(model, position) {
    const text = await assistants.get(model)?.explain(model.getValue(), model.getOffsetAt(position));
    // An indented block is shown as it is, whatever the data holds.
    return text === undefined ? undefined : { contents: [{ value: text.replace(/^/gm, '    ') }] };
  },
});
