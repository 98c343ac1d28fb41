import type { ReactNode } from 'react';
import { isComposing } from './is-typing.ts';

interface RenameBoxProps {
  label: string;
  name: string;
  /** Called with the trimmed text when the box is left. Escape gives the old name back. */
  onDone(name: string): void;
}

export function RenameBox({ label, name, onDone }: RenameBoxProps): ReactNode {
  return (
    <input
      autoFocus
      aria-label={label}
      defaultValue={name}
      onFocus={({ target }) => target.select()}
      onBlur={({ target }) => onDone(target.value.trim())}
      onKeyDown={({ key, currentTarget, nativeEvent }) => {
        if (isComposing(nativeEvent)) return;
        if (key === 'Escape') currentTarget.value = name;
        if (key === 'Enter' || key === 'Escape') currentTarget.blur();
      }}
    />
  );
}
