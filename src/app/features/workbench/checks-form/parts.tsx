import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import type { Json } from '../../../../core/json.ts';
import { checksFormMessages } from '../../../../messages/page/checks-form.ts';
import { Icon, type IconName } from '../../../base/ui/Icon.tsx';
import { useMessages } from '../../../base/ui/language.ts';
import { Sentence } from '../../../base/ui/Sentence.tsx';
import { verbatim } from '../../../base/ui/verbatim.ts';
import type { KindName } from './kinds.ts';

/** What each part of the form gets: the scenario's text, what it says, and a way to replace it. */
export interface PartProps {
  text: string;
  root: Json;
  onChange(text: string): void;
}

interface SectionProps {
  title: string;
  hint?: string;
  /** Whether the text has a shape here that the form can show. */
  fits: boolean;
  children: ReactNode;
}

export function Section({ title, hint, fits, children }: SectionProps): ReactNode {
  const m = useMessages(checksFormMessages);
  const id = useId();
  return (
    <div className="form-section" role="group" aria-labelledby={id}>
      <strong id={id}>{title}</strong>
      {hint && (
        <small>
          <Sentence text={hint} />
        </small>
      )}
      {fits ? children : <p className="note pending">{m.otherShape}</p>}
    </div>
  );
}

interface BoxProps extends Pick<ComponentProps<'input'>, 'id' | 'list' | 'placeholder' | 'className'> {
  value: string;
  /** It grows with its text, and takes several lines. */
  tall?: boolean;
  onType(typed: string): void;
}

/** What is typed stays until the box is left, so that "0." can become "0.5" while the text holds its meaning. */
export function Box({ value, tall, onType, ...rest }: BoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const props = {
    ...rest,
    value: typed ?? value,
    autoComplete: 'off',
    ...verbatim,
    onChange: ({ target }: { target: { value: string } }): void => {
      setTyped(target.value);
      onType(target.value);
    },
    onBlur: () => setTyped(undefined),
  };
  return tall ? <textarea rows={1} {...props} /> : <input {...props} />;
}

interface RowButtonProps {
  icon: IconName;
  label: string;
  /** It keeps its room, so that rows line up. */
  absent?: boolean;
  onClick(): void;
}

/** The second click of a double click is ignored, since another row has moved under the pointer by then. */
export function RowButton({ icon, label, absent, onClick }: RowButtonProps): ReactNode {
  return (
    <button
      className="quiet row-button"
      aria-label={label}
      title={label}
      disabled={absent}
      onClick={({ detail }) => detail < 2 && onClick()}
    >
      <Icon name={icon} alone />
    </button>
  );
}

interface KindSelectProps {
  /** The name of its row. */
  of: string;
  kinds: readonly KindName[];
  value: KindName;
  onChoose(kind: KindName): void;
}

export function KindSelect({ of, kinds, onChoose, ...rest }: KindSelectProps): ReactNode {
  const m = useMessages(checksFormMessages);
  return (
    <select aria-label={m.kindOf(of)} onChange={({ target }) => onChoose(target.value as KindName)} {...rest}>
      {kinds.map((kind) => (
        <option key={kind} value={kind}>
          {m.kinds[kind]}
        </option>
      ))}
    </select>
  );
}
