import { useEffect, useState, type ReactNode } from 'react';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { useMessages } from '../../base/ui/language.ts';
import { ScenarioEditor } from '../workbench/ScenarioEditor.tsx';
import { StrengthPanel } from '../workbench/StrengthPanel.tsx';
import { patched } from '../workbench/patch.ts';
import { useCheckedScenario } from '../workbench/use-checked-scenario.ts';
import { useAidFacts } from './store.ts';
import '../workbench/workbench.css';

export function EditorAid(): ReactNode {
  const m = useMessages(workbenchMessages);
  const [text, setText] = useState(() => prettyJson(usePlay.getState().run!.scenario));
  const checked = useCheckedScenario(text);
  const { strength } = checked;
  useEffect(() => {
    const codes = strength && [...strength.errors, ...strength.warnings].map(({ code }) => code);
    useAidFacts.setState({ strength: codes ? { problems: codes, hasReference: strength.ideal !== undefined } : null });
  }, [strength]);
  return (
    <>
      <section className="card stack editor-aid" aria-label={m.editor}>
        <ScenarioEditor text={text} checked={checked} onChange={setText} />
      </section>
      <StrengthPanel checked={checked} onFix={(patch) => setText(patched(text, patch))} />
    </>
  );
}
