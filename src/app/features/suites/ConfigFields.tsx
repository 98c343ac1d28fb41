import type { ReactNode } from 'react';
import type { Author, ReasoningEffort, Run } from '../../../core/run/events.ts';
import { modelsMessages } from '../../../messages/page/models.ts';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { engine } from '../../base/engine/engine.ts';
import { EffortSelect } from '../../base/players/EffortSelect.tsx';
import { modelOf } from '../../base/players/models.ts';
import { PlayerSelect } from '../../base/players/PlayerSelect.tsx';
import { PromptField } from '../../base/players/PromptField.tsx';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Field } from '../../base/ui/Field.tsx';
import { useLang } from '../../base/ui/language.ts';
import { useAsync } from '../../base/ui/use-async.ts';
import { verbatim } from '../../base/ui/verbatim.ts';

const LONGEST_NAME = 60;

export interface Config {
  agent: Author;
  prompt?: string;
  reasoningEffort?: ReasoningEffort;
  /** What the user calls it. */
  name?: string;
}

interface ConfigFieldsProps {
  config: Config;
  /** One of the suite's runs, which says who can play. */
  sample: Run;
  onChange(config: Config): void;
  onRemove?(): void;
}

export function ConfigFields({ config, sample, onChange, onRemove }: ConfigFieldsProps): ReactNode {
  const lang = useLang();
  const domain = useAsync(() => engine.describe(sample.domain), [sample.domain]).value;
  const { agent } = config;
  const isModel = agent.kind === 'model';
  return (
    <div className="stack config">
      <div className="row">
        <PlayerSelect
          side="agent"
          run={sample}
          value={agent}
          unattended
          onChange={(player) => onChange({ ...config, agent: player })}
        />
        {isModel && (
          <input
            aria-label={modelsMessages[lang].model}
            placeholder={modelOf('agent')}
            {...verbatim}
            value={agent.name ?? ''}
            onChange={({ target }) => onChange({ ...config, agent: { kind: 'model', name: target.value } })}
          />
        )}
        <input
          aria-label={suitesMessages[lang].agentName}
          placeholder={suitesMessages[lang].agentName}
          maxLength={LONGEST_NAME}
          value={config.name ?? ''}
          onChange={({ target }) => onChange({ ...config, name: target.value })}
        />
        {onRemove && (
          <ActionButton className="quiet" action={onRemove}>
            {suitesMessages[lang].remove}
          </ActionButton>
        )}
      </div>
      {isModel && (
        <div className="effort">
          <Field label={settingsMessages[lang].reasoningEffort}>
            <EffortSelect
              value={config.reasoningEffort}
              onChange={(reasoningEffort) => onChange({ ...config, reasoningEffort })}
            />
          </Field>
        </div>
      )}
      {isModel && domain && (
        <PromptField
          settings={{ ...config, lang: sample.settings.lang }}
          domain={domain}
          rows={3}
          onChange={(prompt) => onChange({ ...config, prompt })}
        />
      )}
    </div>
  );
}
