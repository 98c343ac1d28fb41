import type { ReactNode } from 'react';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { Field } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { useSession, useSessionState } from '../../session/context.ts';

/** Who is signed in, for a person to pick. It is fixed once the conversation has begun, since the agent was told. */
export default function SignIn({ begun }: { begun: boolean }): ReactNode {
  const m = useMessages(settingsMessages);
  const session = useSession();
  const signedIn = useSessionState(({ settings }) => settings.signedIn);
  return (
    <div className="brief sign-in">
      <Field label={m.signedIn} hint={!begun && m.signedInHint}>
        <input
          value={signedIn ?? ''}
          placeholder={m.nobody}
          disabled={begun}
          {...verbatim}
          onChange={({ target }) => session.changeSettings({ signedIn: target.value.trim() || undefined })}
        />
      </Field>
    </div>
  );
}
