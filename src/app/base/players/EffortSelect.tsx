import type { ComponentProps, ReactNode } from 'react';
import { REASONING_EFFORTS, type ReasoningEffort } from '../../../core/run/events.ts';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { useMessages } from '../ui/language.ts';

interface EffortSelectProps extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: ReasoningEffort | undefined;
  onChange(value: ReasoningEffort | undefined): void;
}

/** How hard a model agent thinks. The choices keep the names that providers' manuals give them. */
export function EffortSelect({ value, onChange, ...rest }: EffortSelectProps): ReactNode {
  const m = useMessages(settingsMessages);
  return (
    <select
      {...rest}
      value={value ?? ''}
      onChange={({ target }) => onChange(REASONING_EFFORTS.find((effort) => effort === target.value))}
    >
      <option value="">{m.modelsOwnEffort}</option>
      {REASONING_EFFORTS.map((effort) => (
        <option key={effort}>{effort}</option>
      ))}
    </select>
  );
}
