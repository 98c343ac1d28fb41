import { useEffect, useMemo, type ReactNode } from 'react';
import { asText, jsonEqual, type Json } from '../../../core/json.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { CheckedEditor } from '../../base/editor/CheckedEditor.tsx';
import { useRoute } from '../../base/routes/route.ts';
import { useTyped } from '../../base/ui/use-typed.ts';
import type { ToolPart } from './tool-parts.ts';

/** JSON as it was typed, and the value that the domain had then. */
interface Typed {
  text: string;
  value: Json | undefined;
  problem?: Problem;
}

interface PartEditorProps {
  label: string;
  part: ToolPart;
  errors: Problem[];
  onChange(value: Json): void;
  /** Told whether the text is JSON that cannot be read, and so is not in the domain yet. */
  onUnreadable(isUnreadable: boolean): void;
}

/** A script or a statement as its own text, or a JSON value as it is being typed. */
export function PartEditor({ label, part, errors, onChange, onUnreadable }: PartEditorProps): ReactNode {
  const { language, value } = part;
  const place = useRoute(({ path, query }) => [...path, query.edit ?? 0, ...part.path].join(' '));
  const [kept, keep] = useTyped(place, 'null');
  const typed = useMemo(() => JSON.parse(kept) as Typed | null, [kept]);
  const setTyped = (next: Typed): void => keep(JSON.stringify(next));
  const current = typed && jsonEqual(typed.value, value) ? typed : undefined;
  const problem = current?.problem;
  useEffect(() => {
    onUnreadable(problem !== undefined);
    return () => onUnreadable(false);
  }, [problem, onUnreadable]);
  const shown = useMemo(() => (problem ? [problem] : errors), [problem, errors]);
  const type = (text: string): void => {
    try {
      const read = readSingle(text).value;
      setTyped({ text, value: read });
      onChange(read);
    } catch (error) {
      setTyped({ text, value, problem: toProblem(error) });
    }
  };
  const isJson = language === 'json';
  return (
    <CheckedEditor
      label={label}
      language={language}
      value={isJson ? (current?.text ?? prettyJson(value)) : asText(value ?? '')}
      onChange={isJson ? type : onChange}
      errors={shown}
    />
  );
}
