import { useMemo, type ReactNode } from 'react';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { CheckedEditor } from '../../base/editor/CheckedEditor.tsx';
import { useLang } from '../../base/ui/language.ts';
import { afterPaste, readLoosely } from './paste.ts';
import { pathAssistant, schemaFor } from './scenario-help.ts';
import type { CheckedScenario } from './use-checked-scenario.ts';

interface ScenarioEditorProps {
  text: string;
  checked: CheckedScenario;
  onChange(text: string): void;
}

export function ScenarioEditor({
  text,
  checked: { problems, strength, info },
  onChange,
}: ScenarioEditorProps): ReactNode {
  const lang = useLang();
  const m = workbenchMessages[lang];
  const schema = useMemo(() => info && schemaFor(info, lang), [info, lang]);
  const assistant = useMemo(() => pathAssistant(lang), [lang]);
  const loose = problems?.[0]?.code === 'bad_json' ? readLoosely(text) : undefined;
  return (
    <>
      <CheckedEditor
        label={m.scenarioJson}
        language="json"
        value={text}
        onChange={onChange}
        onPaste={afterPaste}
        schema={schema}
        assistant={assistant}
        errors={problems ?? strength?.errors}
        warnings={problems ? undefined : strength?.warnings}
      />
      {loose && <button onClick={() => onChange(prettyJson(loose.value))}>{m.toJson}</button>}
    </>
  );
}
