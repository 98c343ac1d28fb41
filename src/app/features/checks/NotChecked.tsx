import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { Unchecked } from '../../../core/scorers/score.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import type { Shown } from '../../session/state.ts';

/** The rules that a verdict says nothing about, by what checking them needs, as lines of a list. */
export function NotChecked({ shown: { view, run } }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const m = playMessages[lang];
  const line = (needs: Unchecked['needs'], remedy?: string): ReactNode => {
    const rules = view.unchecked.filter((rule) => rule.needs === needs);
    return (
      rules.length > 0 && (
        <li className="not-checked" data-needs={needs}>
          <Icon name="neutral" />
          <details>
            <summary>
              {m.notChecked[needs](rules.length)} {remedy}
            </summary>
            <ul>
              {rules.map(({ id, rule }) => (
                <li key={id}>{localize(rule, lang)}</li>
              ))}
            </ul>
          </details>
        </li>
      )
    );
  };
  return (
    <>
      {line('judge')}
      {line('signedIn', run.scenario.id === FREE_CHAT ? m.signInFirst : m.nameSignedIn)}
    </>
  );
}
