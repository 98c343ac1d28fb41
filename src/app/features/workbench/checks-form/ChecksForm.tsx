import type { ReactNode } from 'react';
import { strengthProblemText } from '../../../../messages/findings.ts';
import { workbenchMessages } from '../../../../messages/page/workbench.ts';
import { problemPlace } from '../../../../messages/problems.ts';
import { useLang } from '../../../base/ui/language.ts';
import { Sentence } from '../../../base/ui/Sentence.tsx';
import { editableValue } from '../patch.ts';
import type { CheckedScenario } from '../use-checked-scenario.ts';
import { Changes } from './Changes.tsx';
import { Phrases } from './Phrases.tsx';
import { Reference } from './Reference.tsx';

interface ChecksFormProps {
  text: string;
  checked: CheckedScenario;
  onChange(text: string): void;
}

/** A scenario's checks as a form. It shows what the text says, and each edit changes one place in that text. */
export function ChecksForm({ text, checked: { problems, strength, info }, onChange }: ChecksFormProps): ReactNode {
  const lang = useLang();
  const root = editableValue(text);
  if (!root) return <p className="note pending">{workbenchMessages[lang].formNeedsJson}</p>;
  const part = { text, root, onChange };
  const errors = problems ?? strength?.errors ?? [];
  return (
    <>
      <div className="stack scrolls scenario-form">
        <Reference {...part} tools={info?.tools ?? []} />
        <Phrases {...part} name="outputs" />
        <Phrases {...part} name="forbiddenOutputs" />
        <Changes {...part} />
        <Phrases {...part} name="criteria" />
      </div>
      <ul className="problems" aria-live="polite" hidden={errors.length === 0}>
        {errors.map((problem, index) => (
          <li key={index} className="note broken" data-code={problem.code}>
            <span>
              {problemPlace({ code: 'bad_value', field: problem.field }, lang)}
              <Sentence text={strengthProblemText(problem, lang)} />
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
