import { useMemo, type ReactNode } from 'react';
import { PROVIDER_CODES } from '../../../core/problem.ts';
import { endText } from '../../../messages/findings.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { contextWarning } from '../../../suites/context-warning.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useSession } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/** What follows the last message: a warning that the context is filling up, and how the conversation ended. */
export function Ending({ shown, editable }: { shown: Shown; editable: boolean }): ReactNode {
  const lang = useLang();
  const m = chatMessages[lang];
  const { end, problem } = shown.view;
  const { run, domain, outcomes } = shown;
  const filling = useMemo(() => contextWarning({ run, domain, outcomes }), [run, domain, outcomes]);
  const session = useSession();
  return (
    <>
      {filling && <p className="note pending">{m.contextFilling(filling.tokens, filling.window)}</p>}
      {end && (
        <p className="end-line">
          {endText(end, problem, lang, domain.conventions)} <code className="badge">{end}</code>
        </p>
      )}
      <ProblemNote problem={problem?.code === 'ended_early' ? undefined : problem}>
        {editable && (PROVIDER_CODES as readonly string[]).includes(problem?.code ?? '') && (
          <button onClick={() => openDialog({ kind: 'models', props: {} })}>{shellMessages[lang].models}</button>
        )}
        {editable && end === 'ERROR' && (
          <button className="primary" onClick={() => reporting(() => session.resume())}>
            {m.resume}
          </button>
        )}
      </ProblemNote>
    </>
  );
}
