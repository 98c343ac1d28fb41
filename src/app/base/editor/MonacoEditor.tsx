import { useEffect, useRef, useState, type ReactNode } from 'react';
import { newId } from '../../../core/run/events.ts';
import type { EditorProps } from './Editor.tsx';
import { assistants, monaco, rangeOf, setSchema } from './monaco.ts';

type CodeEditor = monaco.editor.IStandaloneCodeEditor;

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  minimap: { enabled: false },
  stickyScroll: { enabled: false },
  bracketPairColorization: { enabled: false },
  unicodeHighlight: { ambiguousCharacters: false },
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
};

/** As an edit and not a new value, so that it can be undone. */
function replaceText(editor: CodeEditor, text: string): void {
  const model = editor.getModel()!;
  const position = editor.getPosition()!;
  model.pushStackElement();
  model.pushEditOperations([], [{ range: model.getFullModelRange(), text }], () => null);
  editor.setPosition(position);
}

/** Keeps a text in an editor, and tells of what is done to it there. */
function EditedText({ editor, ...props }: EditorProps & { editor: CodeEditor }): null {
  const { label, language, value, readOnly, markers, schema, assistant, reveal } = props;
  const latest = useRef(props);
  /** Texts that were typed here and have yet to come back as `value`. */
  const typed = useRef<string[]>([]);
  useEffect(() => void (latest.current = props));

  useEffect(() => {
    const model = monaco.editor.createModel(
      latest.current.value,
      language,
      monaco.Uri.parse(`inmemory://text/${newId()}`),
    );
    model.setEOL(monaco.editor.EndOfLineSequence.LF);
    editor.setModel(model);
    const changes = editor.onDidChangeModelContent(() => {
      const text = model.getValue();
      if (text === latest.current.value && typed.current.length === 0) return;
      typed.current.push(text);
      latest.current.onChange(text);
    });
    const submit = editor.addAction({
      id: 'submit',
      label: 'Run',
      keybindings: [monaco.KeyMod.CtrlCmd | monaco.KeyCode.Enter],
      run: () => latest.current.onSubmit?.(),
    });
    const paste = (event: ClipboardEvent): void => {
      const selection = editor.getSelection()!;
      const [start, end] = [
        model.getOffsetAt(selection.getStartPosition()),
        model.getOffsetAt(selection.getEndPosition()),
      ];
      const text = editor.hasTextFocus()
        ? latest.current.onPaste?.(model.getValue(), start, end, event.clipboardData?.getData('text') ?? '')
        : undefined;
      if (text === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      replaceText(editor, text);
    };
    const element = editor.getContainerDomNode();
    element.addEventListener('paste', paste, true);
    return () => {
      element.removeEventListener('paste', paste, true);
      setSchema(model, undefined);
      for (const part of [changes, submit, model]) part.dispose();
    };
  }, [editor, language]);

  useEffect(() => {
    const echoed = typed.current.lastIndexOf(value);
    typed.current = echoed < 0 ? [] : typed.current.slice(echoed + 1);
    if (echoed < 0 && editor.getValue() !== value) replaceText(editor, value);
  }, [editor, value]);
  useEffect(
    () =>
      editor.updateOptions({
        ariaLabel: label,
        readOnly,
        quickSuggestions: { other: true, strings: language === 'json' },
      }),
    [editor, language, label, readOnly],
  );
  useEffect(() => setSchema(editor.getModel()!, schema), [editor, language, schema]);
  useEffect(() => void assistants.set(editor.getModel()!, assistant), [editor, language, assistant]);
  useEffect(() => {
    const model = editor.getModel()!;
    const { Error, Warning } = monaco.MarkerSeverity;
    const shown = (markers ?? []).map(({ start, end, message, warning }) => ({
      ...rangeOf(model, start, end),
      message,
      severity: warning ? Warning : Error,
    }));
    monaco.editor.setModelMarkers(model, 'rehearsal', shown);
  }, [editor, language, markers]);
  useEffect(() => {
    if (!reveal) return;
    const position = editor.getModel()!.getPositionAt(reveal.offset);
    editor.setPosition(position);
    editor.revealPositionInCenter(position);
    editor.focus();
  }, [editor, reveal]);
  return null;
}

/** The editor is made in one task and given its text in the next, since each takes a while the first time. */
export default function MonacoEditor(props: EditorProps): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<CodeEditor>();
  useEffect(() => {
    const created = monaco.editor.create(host.current!, { ...OPTIONS, model: null });
    setEditor(created);
    return () => created.dispose();
  }, []);
  return (
    <>
      <div ref={host} className="monaco" />
      {editor && <EditedText editor={editor} {...props} />}
    </>
  );
}
