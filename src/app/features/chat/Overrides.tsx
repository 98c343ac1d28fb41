import type { ReactNode } from 'react';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { oneLine } from '../../../messages/quote.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { overridden } from './overridden.ts';

/** The settings that differ from the scenario's and the domain's own. A click clears one. */
export default function Overrides(): ReactNode {
  const m = useMessages(settingsMessages);
  const session = useSession();
  const settings = useSessionState((state) => state.settings);
  const chips = overridden(settings).map((name) => {
    const text = m.overrides[name](oneLine(String(settings[name]), 20));
    return (
      <button
        key={name}
        className="chip"
        aria-label={m.clear(text)}
        title={m.clear(text)}
        onClick={() => session.changeSettings({ [name]: undefined })}
      >
        {text} <Icon name="broken" alone />
      </button>
    );
  });
  return <div className="row chips">{chips}</div>;
}
