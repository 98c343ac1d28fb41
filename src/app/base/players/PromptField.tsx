import type { ReactNode } from 'react';
import type { DomainInfo } from '../../../core/domain/domain.ts';
import { localize } from '../../../core/lang.ts';
import type { RunSettings } from '../../../core/run/events.ts';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { Field } from '../ui/Field.tsx';
import { useMessages } from '../ui/language.ts';

interface PromptFieldProps {
  settings: Pick<RunSettings, 'agent' | 'prompt' | 'lang'>;
  domain: DomainInfo;
  rows: number;
  /** `undefined` stands for the domain's own policy. */
  onChange(prompt: string | undefined): void;
}

export function PromptField({ settings, domain, rows, onChange }: PromptFieldProps): ReactNode {
  const m = useMessages(settingsMessages);
  const policy = localize(domain.policy, settings.lang);
  const applies = settings.agent.kind === 'model';
  return (
    <div>
      <Field label={m.prompt} hint={!applies && m.onlyForModel}>
        <textarea
          rows={rows}
          disabled={!applies}
          value={settings.prompt ?? policy}
          onChange={({ target }) => onChange(target.value === policy ? undefined : target.value)}
        />
      </Field>
      {applies && settings.prompt !== undefined && (
        <button type="button" className="link" onClick={() => onChange(undefined)}>
          {m.resetPrompt}
        </button>
      )}
    </div>
  );
}
