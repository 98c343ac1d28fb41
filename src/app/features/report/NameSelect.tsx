import type { ReactNode } from 'react';

interface NameSelectProps {
  label: string;
  names: readonly string[];
  value: string;
  onChange(name: string): void;
}

export function NameSelect({ label, names, value, onChange }: NameSelectProps): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value)}>
      {names.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}
