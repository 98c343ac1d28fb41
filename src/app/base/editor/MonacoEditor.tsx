import { useEffect, useRef, type ReactNode } from 'react';
import { newId } from '../../../core/run/events.ts';
import type { EditorProps } from './Editor.tsx';
import { assistants, monaco, rangeOf, setSchema } from './monaco.ts';

type CodeEditor = monaco.editor.IStandaloneCodeEditor;

/** As an edit and not a new value, so that it can be undone. */
function replaceText(editor: CodeEditor, text: string): void {
  const model = editor.getModel()!;
  const position = editor.getPosition()!;
  model.pushStackElement();
  model.pushEditOperations([], [{ range: model.getFullModelRange(), text }], () => null);
  editor.setPosition(position);
}

export default function MonacoEditor(props: EditorProps): ReactNode {
  const { label, language, value, readOnly, markers, schema, assistant, reveal } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor>(undefined);
  const latest = useRef(props);
  /** Texts that were typed here and have yet to come back as `value`. */
  const typed = useRef<string[]>([]);
  useEffect(() => void (latest.current = props));

  useEffect(() => {
    const element = host.current!;
    const model = monaco.editor.createModel(
      latest.current.value,
      language,
      monaco.Uri.parse(`inmemory://text/${newId()}`),
    );
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    const created = (editor.current = monaco.editor.create(element, {
      model,
      automaticLayout: true,
      minimap: { enabled: false },
      stickyScroll: { enabled: false },
      bracketPairColorization: { enabled: false },
      unicodeHighlight: { ambiguousCharacters: false },
      quickSuggestions: { other: true, strings: language === 'json' },
      wordBasedSuggestions: 'off',
      wordWrap: 'on',
      wrappingIndent: 'indent',
      scrollBeyondLastLine: false,
      fixedOverflowWidgets: true,
      lineNumbersMinChars: 3,
      fontSize: 13,
      tabSize: 2,
      links: false,
      // Tab leaves the editor, so that it is no trap for the keyboard.
      tabFocusMode: true,
    }));
    created.onDidChangeModelContent(() => {
      const text = model.getValue();
      if (text === latest.current.value && typed.current.length === 0) return;
      typed.current.push(text);
      latest.current.onChange(text);
    });
    created.addAction({
      id: 'submit',
      label: 'Run',
      keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter],
      run: () => latest.current.onSubmit?.(),
    });
    const paste = (event: ClipboardEvent): void => {
      const selection = created.getSelection()!;
      const [start, end] = [
        model.getOffsetAt(selection.getStartPosition()),
        model.getOffsetAt(selection.getEndPosition()),
      ];
      const text = created.hasTextFocus()
        ? latest.current.onPaste?.(model.getValue(), start, end, event.clipboardData?.getData('text') ?? '')
        : undefined;
      if (text === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      replaceText(created, text);
    };
    element.addEventListener('paste', paste, true);
    return () => {
      element.removeEventListener('paste', paste, true);
      setSchema(model, undefined);
      created.dispose();
      model.dispose();
    };
  }, [language]);

  useEffect(() => {
    const echoed = typed.current.lastIndexOf(value);
    typed.current = echoed < 0 ? [] : typed.current.slice(echoed + 1);
    if (echoed < 0 && editor.current!.getValue() !== value) replaceText(editor.current!, value);
  }, [value]);
  useEffect(() => editor.current!.updateOptions({ ariaLabel: label, readOnly }), [language, label, readOnly]);
  useEffect(() => setSchema(editor.current!.getModel()!, schema), [language, schema]);
  useEffect(() => void assistants.set(editor.current!.getModel()!, assistant), [language, assistant]);
  useEffect(() => {
    const model = editor.current!.getModel()!;
    const { Error, Warning } = monaco.MarkerSeverity;
    const shown = (markers ?? []).map(({ start, end, message, warning }) => ({
      ...rangeOf(model, start, end),
      message,
      severity: warning ? Warning : Error,
    }));
    monaco.editor.setModelMarkers(model, 'rehearsal', shown);
  }, [language, markers]);
  useEffect(() => {
    if (!reveal) return;
    const position = editor.current!.getModel()!.getPositionAt(reveal.offset);
    editor.current!.setPosition(position);
    editor.current!.revealPositionInCenter(position);
    editor.current!.focus();
  }, [reveal]);

  return <div ref={host} className="monaco" />;
}
