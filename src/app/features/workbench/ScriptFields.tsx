import { useState, type ReactNode } from 'react';
import { asText, isObject, type Json, type JsonObject } from '../../../core/json.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { Field } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';

interface ScriptFieldsProps {
  script: Json[];
  onChange(path: (string | number)[], value: Json): void;
}

/** A line with calls and no `when` is said in its turn, so plain lines must keep their side of it. */
const keepsItsPlace = (line: Json): boolean => typeof line !== 'string' && !(isObject(line) && line.when != null);

const namesIn = (list: Json | undefined, name: (item: Json) => Json | undefined): string[] =>
  [list ?? []].flat().map((item) => asText(name(item) ?? ''));

/** A script's plain lines in boxes of one a line, and a box for the words of each line that waits or has calls. */
export function ScriptFields({ script, onChange }: ScriptFieldsProps): ReactNode {
  const m = useMessages(workbenchMessages);
  // Blank lines are not part of the script, and must not vanish under the cursor.
  const [typed, setTyped] = useState<{ stretch: number; text: string }>();
  const bounds = [-1, ...script.flatMap((line, index) => (keepsItsPlace(line) ? [index] : [])), script.length];

  const wordsOf = (line: JsonObject, index: number): ReactNode => (
    <Field
      key={index}
      label={m.scriptLine(
        namesIn(line.when, (phrase) => phrase),
        namesIn(line.do, (call) => (isObject(call) ? call.tool : call)),
      )}
    >
      <input value={asText(line.say ?? '')} onChange={({ target }) => onChange([index, 'say'], target.value)} />
    </Field>
  );
  return bounds.slice(1).map((end, stretch) => {
    const start = bounds[stretch]! + 1;
    const lines = script.slice(start, end);
    const plain = lines.filter((line) => typeof line === 'string');
    const write = (text: string): void => {
      setTyped({ stretch, text });
      const written = [...text.split('\n').filter((line) => line.trim()), ...lines.filter(isObject)];
      onChange([], script.toSpliced(start, lines.length, ...written));
    };
    return (
      <div key={stretch} className="stack">
        <Field label={stretch === 0 ? m.script : m.scriptGoesOn(stretch + 1)} hint={stretch === 0 && m.scriptHint}>
          <textarea
            rows={bounds.length === 2 ? 5 : 2}
            value={typed?.stretch === stretch ? typed.text : plain.join('\n')}
            onChange={({ target }) => write(target.value)}
            onBlur={() => setTyped(undefined)}
          />
        </Field>
        {script.map((line, index) => index >= start && index <= end && isObject(line) && wordsOf(line, index))}
      </div>
    );
  });
}
