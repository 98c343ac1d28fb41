import { useMemo, useState, type ReactNode } from 'react';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { useMessages } from '../../base/ui/language.ts';
import { useReport, type AidProps } from '../../features/lessons/aid.ts';
import { patched } from '../../features/workbench/patch.ts';
import { ScenarioEditor } from '../../features/workbench/ScenarioEditor.tsx';
import { StrengthPanel } from '../../features/workbench/StrengthPanel.tsx';
import { useCheckedScenario } from '../../features/workbench/use-checked-scenario.ts';
import { useSession } from '../../session/context.ts';
import '../../features/workbench/workbench.css';

export function EditorAid({ work, onWork: setText, onFacts }: AidProps): ReactNode {
  const m = useMessages(workbenchMessages);
  const session = useSession();
  const [first] = useState(() => prettyJson(session.state.open!.run.scenario));
  const text = work ?? first;
  const checked = useCheckedScenario(text, 'lesson');
  const strength = checked.strengthIsCurrent ? checked.strength : undefined;
  const facts = useMemo(() => {
    if (!strength) return { strength: null };
    const problems = [...strength.errors, ...strength.warnings].map(({ code }) => code);
    return { strength: { problems, hasReference: strength.ideal !== undefined } };
  }, [strength]);
  useReport(facts, onFacts);
  return (
    <>
      <section className="card stack editor-aid" aria-label={m.editor}>
        <ScenarioEditor text={text} checked={checked} onChange={setText} />
      </section>
      <StrengthPanel checked={checked} onFix={(patch) => setText(patched(text, patch))} />
    </>
  );
}
