import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { Score } from '../../../core/scorers/score.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';

/** What the judge said of the rules that it found no breach of. A breach is a finding. */
export function Answers({ answers }: { answers: NonNullable<Score['answers']> }): ReactNode {
  const m = useMessages(panelMessages);
  const lang = useLang();
  return answers.map(({ id, rule, value, explanation }) => (
    <div key={id}>
      <Mark tone={value === 'C' ? 'met' : 'neutral'}>{localize(rule, lang)}</Mark>{' '}
      <span className="muted">
        {value !== 'C' && m.cannotTell} {explanation}
      </span>
    </div>
  ));
}
