import { useMemo, useState, type ReactNode } from 'react';
import type { StrengthProblem } from '../../../core/strength/types.ts';
import { nodeAt } from '../../../formats/json-tree.ts';
import { cliMessages } from '../../../messages/cli.ts';
import { strengthProblemText } from '../../../messages/findings.ts';
import { problemPlace } from '../../../messages/problems.ts';
import { Icon } from '../ui/Icon.tsx';
import { useLang } from '../ui/language.ts';
import { Sentence } from '../ui/Sentence.tsx';
import { Editor, type EditorProps } from './Editor.tsx';

/** A problem that comes with its own sentence. */
export interface Remark extends Pick<StrengthProblem, 'field' | 'line'> {
  code: string;
  message: string;
}

type Listed = StrengthProblem | Remark;

const PROBLEMS_LISTED = 30;
const NONE: Listed[] = [];

function spanOf(
  text: string,
  isJson: boolean,
  { field, line = 1 }: Listed,
): { start: number; end: number; line: number } {
  const lines = text.split('\n');
  const node = isJson && field?.length ? nodeAt(text, field) : undefined;
  const start = node?.offset ?? lines.slice(0, line - 1).reduce((offset, each) => offset + each.length + 1, 0);
  const first = text.slice(0, start).split('\n').length;
  const restOfLine = text.slice(start).split('\n', 1)[0]!.length;
  return { start, end: start + Math.max(1, Math.min(node?.length ?? Infinity, restOfLine)), line: first };
}

interface CheckedEditorProps extends Omit<EditorProps, 'markers' | 'reveal'> {
  errors: Listed[] | undefined;
  warnings?: Listed[];
}

/** An editor whose problems are marked on their lines, and listed under it. */
export function CheckedEditor({ errors = NONE, warnings = NONE, ...editor }: CheckedEditorProps): ReactNode {
  const lang = useLang();
  const { value, language } = editor;
  const [reveal, setReveal] = useState<{ offset: number }>();
  const unlisted = errors.length + warnings.length - PROBLEMS_LISTED;
  const markers = useMemo(
    () =>
      [...errors, ...warnings].slice(0, PROBLEMS_LISTED).map((problem, index) => {
        const span = spanOf(value, language === 'json', problem);
        const located = problem.line !== undefined || problem.field?.length;
        const place = located ? problemPlace({ code: 'bad_value', field: problem.field, line: span.line }, lang) : '';
        return {
          ...span,
          place,
          code: problem.code,
          message: 'message' in problem ? problem.message : strengthProblemText(problem, lang),
          warning: index >= errors.length,
        };
      }),
    [errors, warnings, value, language, lang],
  );
  return (
    <>
      <Editor {...editor} markers={markers} reveal={reveal} />
      <ul className="problems" aria-live="polite" hidden={markers.length === 0}>
        {markers.map(({ start, place, code, message, warning }, index) => (
          <li key={index} className={`note ${warning ? 'pending' : 'broken'}`} data-code={code}>
            <span>
              <button className="finding" onClick={() => setReveal({ offset: start })}>
                <Icon name={warning ? 'error' : 'broken'} />
                {place}
                <Sentence text={message} />
              </button>
            </span>
          </li>
        ))}
        {unlisted > 0 && <li className="muted">{cliMessages[lang].more(unlisted)}</li>}
      </ul>
    </>
  );
}
