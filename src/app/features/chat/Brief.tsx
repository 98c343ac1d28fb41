import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { Headings } from '../../base/ui/Panel.tsx';
import { cellText } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { useSessionState } from '../../session/context.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import type { Shown } from '../../session/state.ts';

const SignIn = onFirstUse(() => import('./SignIn.tsx'));

/** What the customer wants, or in free chat, some rows to try. A person who plays the agent sees the policy. */
export function Brief({ shown: { run, domain } }: { shown: Shown }): ReactNode {
  const lang = useLang();
  const m = chatMessages[lang];
  const chosenPersona = useSessionState(({ settings }) => settings.persona);
  const playsAgent = useSessionState(({ settings }) => settings.agent.kind === 'person');
  const { instruction, knownInfo, persona: written } = run.scenario.scenario ?? {};
  const persona = chosenPersona ?? written;
  const known = domain.personas.find(({ id }) => id === persona);
  return (
    <>
      {run.scenario.id === FREE_CHAT && domain.samples[0] && (
        <div className="brief">
          <strong>{m.tryThese}</strong>
          <table className="mono">
            <Headings names={Object.keys(domain.samples[0])} />
            <tbody>
              {domain.samples.map((row, index) => (
                <tr key={index}>
                  {Object.entries(row).map(([column, value]) => (
                    <td key={column}>{cellText(value, lang)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {run.scenario.id === FREE_CHAT && !!domain.checks?.length && <SignIn begun={run.events.length > 0} />}
      {(instruction || persona) && (
        <p className="brief">
          <strong>{m.brief(known && localize(known.name, lang))}</strong> {!known && persona} {instruction} {knownInfo}{' '}
          {run.scenario.signedIn !== undefined && m.signedInAs(run.scenario.signedIn)}
        </p>
      )}
      {playsAgent && domain.policy && (
        <details className="brief">
          <summary>{m.yourPolicy}</summary>
          <div className="plain">{localize(domain.policy, lang)}</div>
        </details>
      )}
    </>
  );
}
