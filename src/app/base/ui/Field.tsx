import { cloneElement, useId, type ReactElement, type ReactNode } from 'react';
import { Sentence } from './Sentence.tsx';

interface FieldProps {
  label: string;
  hint?: string | false;
  children: ReactElement<{ id?: string; 'aria-describedby'?: string }>;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, 'aria-describedby': hint ? `${id}-hint` : undefined })}
      {hint && (
        <small id={`${id}-hint`}>
          <Sentence text={hint} />
        </small>
      )}
    </div>
  );
}

interface NumberFieldProps extends Omit<FieldProps, 'children'> {
  value: number | undefined;
  /** `undefined` for an empty box. */
  onChange(value: number | undefined): void;
  min: number;
  max?: number;
  fractional?: boolean;
  placeholder?: number | string;
  disabled?: boolean;
}

/** What is typed is left alone until the box is left, so that "0." can become "0.5". */
export function NumberField({
  label,
  hint,
  value,
  onChange,
  min,
  max = Infinity,
  fractional,
  placeholder,
  disabled,
}: NumberFieldProps): ReactNode {
  const clamp = (typed: number): number | undefined =>
    Number.isNaN(typed) ? undefined : Math.min(max, Math.max(min, fractional ? typed : Math.round(typed)));
  return (
    <Field label={label} hint={hint}>
      <input
        type="number"
        min={min}
        max={max === Infinity ? undefined : max}
        step={fractional ? 'any' : 1}
        defaultValue={value}
        placeholder={placeholder?.toString()}
        disabled={disabled}
        onChange={({ target }) => onChange(clamp(target.valueAsNumber))}
        onBlur={({ target }) => (target.value = value?.toString() ?? '')}
      />
    </Field>
  );
}

export function Check({
  checked,
  onChange,
  disabled,
  children,
}: {
  checked: boolean;
  onChange(checked: boolean): void;
  disabled?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

interface ChoiceProps<Key extends string> {
  label: string;
  options: [key: Key, text: ReactNode][];
  isChosen(key: NoInfer<Key>): boolean;
  onChoose: NoInfer<(key: Key) => void>;
}

/** A row of buttons that stay pressed: tabs, or a filter. */
export function Choices<const Key extends string>({ label, options, isChosen, onChoose }: ChoiceProps<Key>): ReactNode {
  return (
    <div className="row chips" role="group" aria-label={label}>
      {options.map(([key, text]) => (
        <button key={key} type="button" className="chip" aria-pressed={isChosen(key)} onClick={() => onChoose(key)}>
          {text}
        </button>
      ))}
    </div>
  );
}
