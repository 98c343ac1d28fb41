import type { ReactNode } from 'react';
import type { CheckStatus, ScoreValue, Verdict } from '../../../core/scorers/score.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { terms } from '../../../messages/terms.ts';
import { Icon } from './Icon.tsx';
import { useMessages } from './language.ts';

export type Tone = CheckStatus | 'neutral' | 'error';

const VALUE_TONES: Record<ScoreValue, Tone> = {
  C: 'met',
  P: 'pending',
  I: 'broken',
  skipped: 'neutral',
  error: 'error',
};
export const VERDICT_TONES: Record<Verdict, Tone> = {
  pass: 'met',
  fail: 'broken',
  error: 'error',
  unscored: 'neutral',
};

/** Colour never stands alone: it comes with a sign and a word. */
export function Mark({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <span className={`mark ${tone}`}>
      <Icon name={tone} />
      {children}
    </span>
  );
}

export function StatusMark({ status }: { status: CheckStatus }): ReactNode {
  return <Mark tone={status}>{useMessages(terms).statuses[status]}</Mark>;
}

/** A sign alone, for a line whose words say the rest. */
export function SignMark({ status }: { status: CheckStatus }): ReactNode {
  return (
    <span className={`mark ${status}`} role="img" aria-label={useMessages(terms).statuses[status]}>
      <Icon name={status} alone />
    </span>
  );
}

export function ValueMark({ value }: { value: ScoreValue }): ReactNode {
  const word = useMessages(terms).values[value];
  const meaning = useMessages(panelMessages).meanings[value];
  return (
    <Mark tone={VALUE_TONES[value]}>
      {meaning ? (
        <>
          {meaning} <b className="badge mono">{word}</b>
        </>
      ) : (
        word
      )}
    </Mark>
  );
}

export function VerdictMark({ verdict }: { verdict: Verdict }): ReactNode {
  return <Mark tone={VERDICT_TONES[verdict]}>{useMessages(terms).verdicts[verdict]}</Mark>;
}
