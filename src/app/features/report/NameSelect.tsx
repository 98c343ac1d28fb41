import type { ReactNode } from 'react';

export function NameSelect<Name extends string>({
  label,
  names,
  value,
  onChange,
}: {
  label: string;
  names: readonly Name[];
  value: Name;
  onChange: NoInfer<(name: Name) => void>;
}): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(target.value as Name)}>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
