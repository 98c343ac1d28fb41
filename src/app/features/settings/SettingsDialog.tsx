import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { localize } from '../../../core/lang.ts';
import { modelsMessages } from '../../../messages/page/models.ts';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { reportedWindow } from '../../../suites/context-warning.ts';
import { EffortSelect } from '../../base/players/EffortSelect.tsx';
import { PromptField } from '../../base/players/PromptField.tsx';
import { modelOf } from '../../base/players/models.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Field, NumberField } from '../../base/ui/Field.tsx';
import { closeDialog } from '../../base/ui/dialogs.ts';
import { useLang } from '../../base/ui/language.ts';
import { Session } from '../../session/session.ts';

const OWN_WORDS = 'own words';

export default function SettingsDialog({ session }: { session: Session }): ReactNode {
  const lang = useLang();
  const m = settingsMessages[lang];
  const settings = useStore(session.store, (state) => state.settings);
  const { run, domain } = useStore(session.store, (state) => state.shown)!;
  const [modelAgent, simulated] = [settings.agent.kind === 'model', settings.customer.kind === 'model'];
  const inOwnWords = settings.persona !== undefined && !domain.personas.some(({ id }) => id === settings.persona);
  const choosePersona = (choice: string): void =>
    session.changeSettings({ persona: choice === OWN_WORDS ? '' : choice || undefined });
  return (
    <Dialog title={m.title}>
      <PromptField
        settings={settings}
        domain={domain}
        rows={9}
        onChange={(prompt) => session.changeSettings({ prompt })}
      />
      <Field label={m.persona} hint={!simulated && m.onlyForSimulator}>
        <select
          disabled={!simulated}
          value={inOwnWords ? OWN_WORDS : (settings.persona ?? '')}
          onChange={({ target }) => choosePersona(target.value)}
        >
          <option value="">{m.scenariosPersona}</option>
          {domain.personas.map(({ id, name }) => (
            <option key={id} value={id}>{`${id} · ${localize(name, lang)}`}</option>
          ))}
          <option value={OWN_WORDS}>{m.ownWords}</option>
        </select>
      </Field>
      {inOwnWords && (
        <Field label={m.personaText}>
          <textarea
            rows={2}
            disabled={!simulated}
            value={settings.persona}
            onChange={({ target }) => session.changeSettings({ persona: target.value })}
          />
        </Field>
      )}
      <div className="fields">
        <NumberField
          label={m.maxTurns}
          min={1}
          value={settings.maxTurns}
          placeholder={run.scenario.maxTurns ?? domain.conventions.maxTurns}
          onChange={(maxTurns) => session.changeSettings({ maxTurns })}
        />
        <NumberField
          label={m.temperature}
          min={0}
          max={2}
          fractional
          disabled={!modelAgent}
          hint={!modelAgent && m.onlyForModel}
          value={settings.temperature}
          placeholder={0}
          onChange={(temperature) => session.changeSettings({ temperature })}
        />
      </div>
      <div className="fields">
        <Field label={m.reasoningEffort} hint={!modelAgent && m.onlyForModel}>
          <EffortSelect
            disabled={!modelAgent}
            value={settings.reasoningEffort}
            onChange={(reasoningEffort) => session.changeSettings({ reasoningEffort })}
          />
        </Field>
        <NumberField
          label={m.contextWindow}
          min={1}
          disabled={!modelAgent}
          hint={!modelAgent && m.onlyForModel}
          value={settings.contextWindow}
          placeholder={reportedWindow(run, modelOf('agent'))}
          onChange={(contextWindow) => session.changeSettings({ contextWindow })}
        />
      </div>
      <div className="row spread">
        <small>{m.appliesNext}</small>
        <button className="primary" onClick={closeDialog}>
          {modelsMessages[lang].done}
        </button>
      </div>
    </Dialog>
  );
}
