import { useId, type ReactNode } from 'react';
import type { DomainInfo } from '../../../core/domain/domain.ts';
import { asList, asText, isObject, type Json } from '../../../core/json.ts';
import { localize } from '../../../core/lang.ts';
import { spellingsOf } from '../../../core/shape.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { setAt } from '../../base/editor/text-edits.ts';
import { Field } from '../../base/ui/Field.tsx';
import { useLang } from '../../base/ui/language.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { editableValue } from './patch.ts';
import { ScriptFields } from './ScriptFields.tsx';

interface CustomerFormProps {
  text: string;
  domain?: DomainInfo;
  onChange(text: string): void;
}

/** The customer's part as a plain form. It edits the same text, and leaves the rest of it as it was typed. */
export function CustomerForm({ text, domain, onChange }: CustomerFormProps): ReactNode {
  const lang = useLang();
  const m = workbenchMessages[lang];
  const personas = useId();
  const root = editableValue(text);

  if (!root || !isObject(root.scenario ?? {})) return <p className="note pending">{m.formNeedsJson}</p>;

  const brief = isObject(root.scenario) ? root.scenario : {};
  const write = (path: (string | number)[], value: Json | undefined): void => onChange(setAt(text, path, value));
  const bind = (key: string): { value: string; onChange(event: { target: { value: string } }): void } => {
    const spelling = spellingsOf(key).find((each) => each in brief) ?? key;
    return {
      value: asText(brief[spelling] ?? ''),
      onChange: ({ target }) => write(['scenario', spelling], target.value || undefined),
    };
  };
  return (
    <div className="stack scrolls scenario-form">
      <Field label={m.title}>
        <input
          value={asText(root.title ?? '')}
          onChange={({ target }) => write(['title'], target.value || undefined)}
        />
      </Field>
      <Field label={m.instruction}>
        <textarea rows={3} {...bind('instruction')} />
      </Field>
      <div className="fields">
        <Field label={m.knownInfo}>
          <textarea rows={2} {...bind('knownInfo')} />
        </Field>
        <Field label={m.unknownInfo}>
          <textarea rows={2} {...bind('unknownInfo')} />
        </Field>
      </div>
      <Field label={m.persona} hint={m.personaHint}>
        <input list={personas} {...verbatim} {...bind('persona')} />
      </Field>
      <datalist id={personas}>
        {domain?.personas.map(({ id, name }) => (
          <option key={id} value={id} label={localize(name, lang)} />
        ))}
      </datalist>
      <ScriptFields script={asList(root.script)} onChange={(path, value) => write(['script', ...path], value)} />
    </div>
  );
}
