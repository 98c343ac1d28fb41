import type { ReactNode } from 'react';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { oneLine } from '../../../messages/quote.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';

const OVERRIDES = ['prompt', 'persona', 'maxTurns', 'temperature', 'reasoningEffort', 'contextWindow'] as const;

/** The settings that differ from the scenario's and the domain's own. A click clears one. */
export function Overrides(): ReactNode {
  const m = useMessages(settingsMessages);
  const session = useSession();
  const settings = useSessionState((state) => state.settings);
  const chips = OVERRIDES.filter((name) => settings[name] !== undefined).map((name) => {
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
  return chips.length > 0 && <div className="row chips">{chips}</div>;
}
