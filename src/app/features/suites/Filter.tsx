import type { ReactNode } from 'react';
import { oneLine } from '../../../messages/quote.ts';
import { Choices, toggled } from '../../base/ui/Field.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';

const LONGEST_NAME = 40;

interface FilterProps {
  label: string;
  /** What each scenario has, if anything. */
  values: (string | undefined)[];
  nameOf(value: string): string;
  chosen: string[];
  onChange(chosen: string[]): void;
}

export function Filter({ label, values, nameOf, chosen, onChange }: FilterProps): ReactNode {
  const [listed, more] = useFirst([...new Set(values)].flatMap((value) => value || []).sort(), 40);
  if (listed.length === 0) return null;
  return (
    <div className="filter">
      <span className="muted">{label}</span>
      <div>
        <Choices
          label={label}
          options={listed.map((value) => [value, oneLine(nameOf(value), LONGEST_NAME)])}
          isChosen={(name) => chosen.includes(name)}
          onChoose={(name) => onChange(toggled(chosen, name))}
        />
        {more}
      </div>
    </div>
  );
}
