import { useState, type ReactNode } from 'react';
import { checksFormMessages } from '../../../../messages/page/checks-form.ts';
import { setAt, spelled } from '../../../base/editor/text-edits.ts';
import { useMessages } from '../../../base/ui/language.ts';
import { kindOf, KINDS, type KindName } from './kinds.ts';
import { Box, KindSelect, RowButton, Section, type PartProps } from './parts.tsx';

const KINDS_OF = {
  outputs: ['text', 'anyOf', 'regex'],
  forbiddenOutputs: ['text', 'anyOf', 'regex', 'path'],
  criteria: ['text'],
} as const;

/** A list of things to say, not to say or to judge. Its last row is blank, and becomes an entry when it is typed in. */
export function Phrases({ text, root, onChange, name }: PartProps & { name: keyof typeof KINDS_OF }): ReactNode {
  const m = useMessages(checksFormMessages);
  const [nextKind, setNextKind] = useState<KindName>('text');
  const kinds = KINDS_OF[name];
  const { field, value = [] } = spelled(root, [name]);
  const fits = Array.isArray(value) && value.every((entry) => kindOf(entry, kinds));
  const entries = fits ? value : [];
  return (
    <Section title={m.lists[name]} hint={name === 'criteria' ? m.criteriaHint : undefined} fits={fits}>
      {[...entries, undefined].map((entry, index) => {
        const kind = entry === undefined ? nextKind : kindOf(entry, kinds)!;
        const shown = entry === undefined ? '' : KINDS[kind].show(entry)!;
        const label = m.numbered(m.lists[name], index + 1);
        const write = (as: KindName, typed: string): void => {
          const isBlankRow = typed.trim() === '' && index >= entries.length - 1;
          if (index >= entries.length - 1) setNextKind(isBlankRow ? as : 'text');
          onChange(setAt(text, [...field, index], isBlankRow ? undefined : KINDS[as].read(typed)));
        };
        return (
          <div key={index} className="form-row">
            {kinds.length > 1 && (
              <KindSelect of={label} kinds={kinds} value={kind} onChoose={(as) => write(as, shown)} />
            )}
            <Box
              tall
              className="grow"
              aria-label={label}
              placeholder={kind === 'anyOf' ? m.oneALine : m.typeToAdd}
              value={shown}
              onType={(typed) => write(kind, typed)}
            />
            <RowButton
              icon="broken"
              label={m.remove(label)}
              absent={entry === undefined}
              onClick={() => onChange(setAt(text, [...field, index], undefined))}
            />
          </div>
        );
      })}
    </Section>
  );
}
