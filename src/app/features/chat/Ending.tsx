import type { ReactNode } from 'react';
import { PROVIDER_CODES } from '../../../core/problem.ts';
import { currentSettings } from '../../../core/run/events.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { terms } from '../../../messages/terms.ts';
import { contextWarning } from '../../../suites/context-warning.ts';
import { CAREFUL } from '../../base/players/choices.ts';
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
  const { end, problem, verdict } = shown.view;
  const { agent } = currentSettings(shown.run);
  const filling = contextWarning(shown);
  const session = useSession();
  const tryCareful = async (): Promise<void> => {
    await session.startAgain();
    session.choosePlayer('agent', CAREFUL);
    await session.play();
  };
  return (
    <>
      {filling && <p className="note pending">{m.contextFilling(filling.tokens, filling.window)}</p>}
      {end && (
        <p className="end-line">
          {terms[lang].ends[end]} ({end}){' '}
          {editable && verdict === 'fail' && agent.name === 'careless' && (
            <button className="link" onClick={() => reporting(tryCareful)}>
              {m.tryCareful}
            </button>
          )}
        </p>
      )}
      <ProblemNote problem={problem}>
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
