import { useSyncExternalStore, type ReactNode } from 'react';

import { giveWay } from '../../../core/give-way.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { onFirstUse } from '../ui/on-first-use.tsx';
import { currentLang } from '../ui/language.ts';
import { Loading } from '../ui/Loading.tsx';
import { verbatim } from '../ui/verbatim.ts';
import './editor.css';

export interface Marker {
  start: number;
  end: number;
  message: string;
  warning?: boolean;
}

/** Help that a JSON Schema cannot give, since it depends on the data. */
export interface Assistant {
  complete(
    text: string,
    offset: number,
  ): Promise<{ start: number; end: number; options: { text: string; more: boolean }[] } | undefined>;
  explain(text: string, offset: number): Promise<string | undefined>;
}

export interface EditorProps {
  label: string;
  language: 'json' | 'sql' | 'markdown' | 'javascript';
  value: string;
  onChange(value: string): void;
  readOnly?: boolean;
  className?: string;
  markers?: Marker[];
  schema?: object;
  assistant?: Assistant;
  /** Moves the cursor whenever it is a new object. */
  reveal?: { offset: number };
  /** Ctrl+Enter. */
  onSubmit?(): void;
  /** Gives the whole text that a paste should result in, or `undefined` for the ordinary paste. */
  onPaste?(text: string, start: number, end: number, pasted: string): string | undefined;
}

const MonacoEditor = onFirstUse(async () => {
  // Monaco reads its own words once, as it loads.
  if (currentLang() === 'zh') await import('monaco-editor/nls/lang/zh-cn');
  // In stages, since running all of its code at once would hold the page up.
  await import('monaco-editor/editor/common/model/textModel');
  await import('monaco-editor/editor/browser/widget/codeEditor/codeEditorWidget');
  await import('monaco-editor/editor');
  await import('monaco-editor/features/register.all');
  await giveWay();
  return import('./MonacoEditor.tsx');
}, Loading);

const phone = matchMedia('(max-width: 700px), (pointer: coarse)');
const watchPhone = (changed: () => void): (() => void) => {
  phone.addEventListener('change', changed);
  return () => phone.removeEventListener('change', changed);
};

function PlainEditor({ label, value, onChange, readOnly, onSubmit, onPaste }: EditorProps): ReactNode {
  return (
    <textarea
      className="mono"
      aria-label={label}
      value={value}
      readOnly={readOnly}
      {...verbatim}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && onSubmit?.()}
      onPaste={(event) => {
        const { selectionStart, selectionEnd } = event.currentTarget;
        const text = onPaste?.(value, selectionStart, selectionEnd, event.clipboardData.getData('text'));
        if (text === undefined) return;
        event.preventDefault();
        onChange(text);
      }}
    />
  );
}

/** Monaco, loaded on first use. On a phone, or where it cannot be loaded, a plain text box edits the same text. */
export function Editor(props: EditorProps): ReactNode {
  const plain = <PlainEditor {...props} />;
  const isPhone = useSyncExternalStore(watchPhone, () => phone.matches);
  return (
    <div className={`editor ${props.className ?? ''}`}>
      {isPhone ? (
        plain
      ) : (
        <Boundary failed={plain}>
          <MonacoEditor {...props} />
        </Boundary>
      )}
    </div>
  );
}
