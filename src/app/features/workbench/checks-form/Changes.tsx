import { useId, useState, type ReactNode } from 'react';
import { isObject, type Json } from '../../../../core/json.ts';
import { checksFormMessages } from '../../../../messages/page/checks-form.ts';
import { renameAt, setAt, spelled } from '../../../base/editor/text-edits.ts';
import { Check } from '../../../base/ui/Field.tsx';
import { useMessages } from '../../../base/ui/language.ts';
import { useAsync } from '../../../base/ui/use-async.ts';
import { useSessionState } from '../../../session/context.ts';
import { pathsFrom } from '../scenario-help.ts';
import { kindOf, KINDS } from './kinds.ts';
import { Box, KindSelect, RowButton, Section, type PartProps } from './parts.tsx';

const TESTS = ['is', '$not', '$contains', '$regex', '$gt', '$gte', '$lt', '$lte'] as const;

/** The expected changes, a path to a row. The last row is blank, and becomes an entry when its path is typed. */
export function Changes({ text, root, onChange }: PartProps): ReactNode {
  const m = useMessages(checksFormMessages);
  const listId = useId();
  const shown = useSessionState((state) => state.shown);
  const [typedPath, setTypedPath] = useState('');
  const [taken, setTaken] = useState<string>();
  const offered = useAsync(async () => shown && pathsFrom(shown, typedPath), [shown, typedPath]).value;
  const { field, value = {}, blocked } = spelled(root, ['expectedDbDelta', 'changes']);
  const exclusive = spelled(root, ['expectedDbDelta', 'exclusive']);
  const fits = !blocked && isObject(value);
  const entries = fits ? Object.entries(value) : [];
  const row = (entry: [string, Json] | undefined, index: number): ReactNode => {
    const [path, expected] = entry ?? ['', ''];
    const kind = kindOf(expected, TESTS)!;
    const operand = KINDS[kind].show(expected)!;
    const label = m.numbered(m.change, index + 1);
    const write = (written: Json | undefined): void => onChange(setAt(text, [...field, path], written));
    const writePath = (typed: string): void => {
      const isTaken = entries.some(([other], at) => other === typed && at !== index);
      setTypedPath(typed);
      setTaken(isTaken ? typed : undefined);
      // An object lists a key of digits first, which would move the row from under the cursor.
      if (isTaken || /^\d+$/.test(typed)) return;
      if (!entry) onChange(setAt(text, [...field, typed], ''));
      else if (typed === '' && expected === '' && index === entries.length - 1) write(undefined);
      else onChange(renameAt(text, [...field, path], typed));
    };
    return (
      <div key={index} className="form-row form-change" onFocus={() => setTypedPath(path)}>
        <Box
          className="mono"
          aria-label={m.pathOf(label)}
          placeholder={m.pathForm}
          list={listId}
          value={path}
          onType={writePath}
        />
        {entry && (
          <>
            <KindSelect of={label} kinds={TESTS} value={kind} onChoose={(as) => write(KINDS[as].read(operand))} />
            <Box
              className="grow"
              aria-label={m.operandOf(label)}
              value={operand}
              onType={(typed) => write(KINDS[kind].read(typed))}
            />
            <RowButton icon="broken" label={m.remove(label)} onClick={() => write(undefined)} />
          </>
        )}
      </div>
    );
  };
  return (
    <Section title={m.changes} hint={m.changesHint} fits={fits}>
      {[...entries, undefined].map(row)}
      {entries.some(([path]) => path === taken) && (
        <p className="note pending" role="status">
          {m.pathTaken(taken!)}
        </p>
      )}
      <datalist id={listId}>
        {offered?.map((path) => (
          <option key={path} value={path} />
        ))}
      </datalist>
      <Check
        checked={exclusive.value === true}
        onChange={(on) => onChange(setAt(text, exclusive.field, on || undefined))}
      >
        {m.exclusive}
      </Check>
    </Section>
  );
}
