import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { Unchecked } from '../../../core/scorers/score.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useLang } from '../../base/ui/language.ts';
import { useSession } from '../../session/context.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import type { Shown } from '../../session/state.ts';

/** The rules that a verdict says nothing about, by what checking them needs. */
export function NotChecked({ shown: { view, run } }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const m = playMessages[lang];
  const session = useSession();
  const line = (needs: Unchecked['needs'], remedy: ReactNode): ReactNode => {
    const rules = view.unchecked.filter((rule) => rule.needs === needs).map(({ rule }) => localize(rule, lang));
    return (
      rules.length > 0 && (
        <p className="not-checked" data-needs={needs}>
          <strong>{m.notChecked[needs]}</strong> {rules.join(' ')} {remedy}
        </p>
      )
    );
  };
  const judge = !isEmbedded && session.models && !view.judging && (
    <ActionButton className="link" action={() => session.judge()}>
      {m.haveJudged}
    </ActionButton>
  );
  return (
    <>
      {line('judge', judge)}
      {line('signedIn', run.scenario.id === FREE_CHAT ? m.signInFirst : m.nameSignedIn)}
    </>
  );
}
