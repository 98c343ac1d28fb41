import { useCallback, useState, type ReactNode } from 'react';
import { domainName } from '../../../core/domain/versions.ts';
import { isMessage } from '../../../core/run/events.ts';
import { onDomain } from '../../../core/scenario/scenario.ts';
import { PANELS, type Panel } from '../../../formats/link-address.ts';
import { runAsMarkdown } from '../../../formats/markdown.ts';
import { toTranscript } from '../../../formats/openai-messages.ts';
import { runWriter } from '../../../formats/run-file.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { shareMessages } from '../../../messages/page/share.ts';
import { exportScenarios } from '../../base/files/export-scenarios.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Check, Choices } from '../../base/ui/Field.tsx';
import { LinkBox } from '../../base/ui/LinkBox.tsx';
import { download } from '../../base/ui/download.ts';
import { useLang } from '../../base/ui/language.ts';
import { Session } from '../../session/session.ts';
import { linkToStage, linkToRun } from './make-link.ts';

export default function ShareDialog({ session }: { session: Session }): ReactNode {
  const lang = useLang();
  const m = shareMessages[lang];
  const [{ shown: held, edited }] = useState(session.state);
  const shown = held!;
  const { run, view, final } = shown;
  const stage = edited ?? run;
  const begun = run.events.length > 0;
  const [kind, setKind] = useState<'run' | 'scenario' | 'embed'>(begun ? 'run' : 'scenario');
  const [atStep, setAtStep] = useState(view.step < final.step);
  const [panel, setPanel] = useState<Panel>();
  const make = useCallback(async () => {
    if (kind === 'scenario') return linkToStage(stage);
    const link = await linkToRun(shown, { step: atStep ? view.step : undefined, panel, embed: kind === 'embed' });
    return kind === 'embed' ? `<iframe src="${link}" title="Rehearsal" width="100%" height="640"></iframe>` : link;
  }, [shown, stage, kind, atStep, view.step, panel]);
  const prompts = [run, ...run.events].some((part) => 'settings' in part && part.settings.prompt !== undefined);
  const notes = run.events.filter((event) => isMessage(event) && event.note).length;
  const contents = [
    m.holds.scenario,
    kind !== 'scenario' && m.holds.messages(run.events.filter(isMessage).length),
    kind !== 'scenario' && run.name !== undefined && m.holds.name(run.name),
    kind !== 'scenario' && notes > 0 && m.holds.notes(notes),
    kind !== 'scenario' && prompts && m.holds.prompt,
    kind !== 'scenario' && shown.domain.conventions.results === 'recorded' && m.holds.results,
    typeof run.domain !== 'string' && m.holds.domain,
    kind !== 'scenario' && m.holds.hash,
  ].filter((part) => typeof part === 'string');
  const name = run.name ?? run.scenario.id;
  return (
    <Dialog title={m.title}>
      {begun && (
        <Choices
          label={m.what}
          options={(['run', 'scenario', 'embed'] as const).map((each) => [each, m.kinds[each]])}
          isChosen={(each) => each === kind}
          onChoose={setKind}
        />
      )}
      <LinkBox make={make} />
      {kind !== 'scenario' && (
        <div className="row spread">
          <Check checked={atStep} onChange={setAtStep}>
            {m.atStep(view.step)}
          </Check>
          <select
            aria-label={m.panel}
            value={panel ?? ''}
            onChange={({ target }) => setPanel(PANELS.find((each) => each === target.value))}
          >
            <option value="">{m.noPanel}</option>
            {PANELS.map((each) => (
              <option key={each} value={each}>
                {m.pointAt(panelMessages[lang][each === 'scores' ? 'checks' : each])}
              </option>
            ))}
          </select>
        </div>
      )}
      <p className="muted">{m.contents(contents)}</p>
      <div className="row">
        <span>{m.asFile}</span>
        {kind === 'scenario' ? (
          <button
            onClick={() =>
              exportScenarios(stage.scenario.id, [onDomain(stage.scenario, domainName(stage.domain))], [stage.domain])
            }
          >
            JSONL
          </button>
        ) : (
          <>
            <button onClick={() => download(`${name}.jsonl`, [runWriter()(run, final)])}>{m.runFile}</button>
            <button onClick={() => download(`${name}.openai.json`, [JSON.stringify(toTranscript(shown), null, 2)])}>
              {m.openAi}
            </button>
            <button onClick={() => download(`${name}.md`, [runAsMarkdown(shown, final, lang)], 'text/markdown')}>
              Markdown
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}
