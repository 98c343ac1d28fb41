import { useMemo, type ReactNode } from 'react';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { CheckedEditor } from '../../base/editor/CheckedEditor.tsx';
import { useLang } from '../../base/ui/language.ts';
import { useSession } from '../../session/context.ts';
import { afterPaste, readJavaScript } from './paste.ts';
import { pathAssistant } from './scenario-help.ts';
import { schemaFor } from './scenario-schema.ts';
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
  const session = useSession();
  const assistant = useMemo(() => pathAssistant(session, lang), [session, lang]);
  const asJavaScript = problems?.[0]?.code === 'bad_json' ? readJavaScript(text) : undefined;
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
      {asJavaScript && <button onClick={() => onChange(prettyJson(asJavaScript.value))}>{m.toJson}</button>}
    </>
  );
}
