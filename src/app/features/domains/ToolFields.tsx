import type { ReactNode } from 'react';
import { asText, isObject, type Json } from '../../../core/json.ts';
import { LANGS, type Lang } from '../../../core/lang.ts';
import { toolEditorMessages } from '../../../messages/page/tool-editor.ts';
import { Field } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { verbatim } from '../../base/ui/verbatim.ts';

interface TextFieldProps {
  label: string;
  value: Json | undefined;
  onChange(value: Json): void;
}

export function NameField({ label, value, onChange }: TextFieldProps): ReactNode {
  return (
    <Field label={label}>
      <input
        className="mono"
        {...verbatim}
        value={asText(value ?? '')}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}

/** One box for a plain text, or one for each language that it is given in. */
export function WordsField({ label, value, onChange, language }: TextFieldProps & { language?: Lang }): ReactNode {
  const m = useMessages(toolEditorMessages);
  if (isObject(value)) {
    return LANGS.filter((lang) => lang in value).map((lang) => (
      <WordsField
        key={lang}
        language={lang}
        label={m.inLanguage[lang](label)}
        value={asText(value[lang] ?? '')}
        onChange={(text) => onChange({ ...value, [lang]: text })}
      />
    ));
  }
  return (
    <Field label={label}>
      <textarea
        lang={language}
        rows={1}
        value={asText(value ?? '')}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
