import { useState, type ReactNode } from 'react';
import type { DomainRef } from '../../../core/domain/domain.ts';
import { own } from '../../../core/json.ts';
import { newRun } from '../../../core/run/new-run.ts';
import { domainNameOf, type Scenario } from '../../../core/scenario/scenario.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { workbenchMessages } from '../../../messages/page/workbench.ts';
import { reportMessages } from '../../../messages/report.ts';
import { tagName } from '../../../messages/tags.ts';
import { authorText } from '../../../messages/terms.ts';
import { castingProblem } from '../../../players/cast.ts';
import { filterScenarios } from '../../../core/scenario/filter.ts';
import { personaName, readPersonaNames } from '../../../suites/lineup.ts';
import { planRuns, type SuiteConfig } from '../../../suites/plan.ts';
import { engine } from '../../base/engine/engine.ts';
import { ensureTauData } from '../../base/files/ensure-tau-data.ts';
import { playable, withLocalModels } from '../../base/players/choices.ts';
import { isJudging, localModels, useModels } from '../../base/players/models.ts';
import { PlayerSelect } from '../../base/players/PlayerSelect.tsx';
import { freeName } from '../../base/storage/free-name.ts';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import { stageOf, type Stage } from '../../base/storage/sources.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Check, Field, NumberField } from '../../base/ui/Field.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import type { ScenarioSet } from '../../base/ui/use-sets.ts';
import { startSuite } from './actions.ts';
import { ConfigFields, type Config } from './ConfigFields.tsx';
import { Filter } from './Filter.tsx';
import { unreadyRole } from './playing.ts';
import { SpendingFields } from './SpendingFields.tsx';
import { chooseSet, ruleAgent, useSuiteForm } from './suite-form.ts';
import './suites.css';

/** The domains that scenarios name, each looked up once, by that name. */
async function stagesByDomain(scenarios: readonly Scenario[]): Promise<Map<string, Stage>> {
  const byDomain = new Map(scenarios.map((scenario) => [domainNameOf(scenario), scenario]));
  return new Map(
    await Promise.all([...byDomain].map(async ([name, scenario]) => [name, await stageOf(storage, scenario)] as const)),
  );
}

export function NewSuite({ sets }: { sets: ScenarioSet[] }): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const form = useSuiteForm();
  const change = useSuiteForm.setState;
  const { agents: wanted, customer: wantedCustomer, trials, spending, judgeLeftOut } = form;
  // A budget that is left from the last suite must not stop this one unseen.
  const [hadBudget] = useState(spending.tokenBudget !== undefined);
  const judging = isJudging(useModels());
  const set = sets.find(({ key }) => key === form.key) ?? sets[0]!;
  const all = set.entries.map(({ scenario }) => scenario);
  // The set may have been edited or deleted since a filter was chosen.
  const tags = form.tags.filter((tag) => all.some((scenario) => scenario.tags?.includes(tag)));
  const personas = form.personas.filter((id) => all.some(({ scenario }) => scenario?.persona === id));
  const scenarios = filterScenarios(all, { tags, personas });
  const domainChanges = useChanges('domains');
  const { value: stages, problem, loading } = useAsync(() => stagesByDomain(all), [set, domainChanges]);
  const domainOf = (scenario: Scenario): DomainRef =>
    stages?.get(domainNameOf(scenario))?.domain ?? domainNameOf(scenario);
  const sample = newRun(all[0]!, {}, domainOf(all[0]!));

  const { value: personaNames } = useAsync(
    () => readPersonaNames(engine, [...(stages?.values() ?? [])], lang),
    [stages, lang],
  );
  const nameOfPersona = (id: string): string => personaName({ personas: personaNames ?? new Map() }, id);
  const tagNames = tags.map((tag) => tagName(tag, lang));

  const domainName = domainNameOf(all[0]!);
  const cast = wanted.map(({ agent, reasoningEffort, prompts = {} }) => {
    const config = { agent, reasoningEffort, prompt: own(prompts, domainName) };
    return { ...config, ...playable({ ...sample.settings, ...config, customer: wantedCustomer }, sample, localModels) };
  });
  const changeAgent = (index: number, { agent, reasoningEffort, name, prompt }: Config): void => {
    const prompts = { ...wanted[index]!.prompts, [domainName]: prompt };
    change({ agents: wanted.with(index, { agent, reasoningEffort, name, prompts }) });
  };
  const addAgent = (): void => {
    const last = wanted.at(-1)!;
    change({ agents: [...wanted, last.agent.kind === 'rules' ? ruleAgent('careless') : { ...last, name: undefined }] });
  };
  const labels: string[] = [];
  const configs = cast.map((chosen, index): SuiteConfig => {
    const { lang: _, ...settings } = withLocalModels(chosen, localModels);
    if (judgeLeftOut) settings.judge = undefined;
    if (chosen.agent.kind === 'model')
      settings.agent = { kind: 'model', name: chosen.agent.name?.trim() || localModels.nameFor('agent') };
    else settings.prompt = settings.reasoningEffort = undefined;
    const name =
      wanted[index]!.name?.trim() ||
      authorText(settings.agent, lang) +
        (settings.reasoningEffort ? ` (${settings.reasoningEffort})` : '') +
        (settings.prompt === undefined ? '' : m.withPrompt);
    labels.push(freeName(name, (candidate) => labels.includes(candidate)));
    return { label: labels.at(-1)!, settings };
  });
  const obstacle = configs
    .flatMap(({ settings }) =>
      scenarios.map((scenario) =>
        settings.customer.kind === 'person'
          ? { code: 'no_script' as const, name: scenario.id }
          : castingProblem({ ...sample, scenario, domain: domainOf(scenario), settings: { ...settings, lang } }),
      ),
    )
    .find(Boolean);
  const total = scenarios.length * configs.length * trials;

  const start = async (): Promise<void> => {
    const runs = planRuns(scenarios, configs, trials, domainOf);
    const unready = unreadyRole(runs, localModels);
    if (unready) return localModels.askFor(unready);
    for (const { domain } of stages!.values()) await ensureTauData(domain);
    const { prices, ...limits } = spending;
    const name = [set.name, [...personas.map(nameOfPersona), ...tagNames].join(', '), labels.join(', ')]
      .filter(Boolean)
      .join(' · ');
    const savedAs = new Map(set.entries.map(({ scenario, stored }) => [scenario, stored?.key]));
    await startSuite(
      {
        plan: { name, total, configs: labels, ...limits },
        typedModels: cast.map(({ agent }) => (agent.kind === 'model' && agent.name?.trim()) || undefined),
        set: set.name,
        prices,
      },
      runs.map((run) => ({
        run,
        sources: { ...stages!.get(domainNameOf(run.scenario))!.sources, scenario: savedAs.get(run.scenario) },
      })),
    );
  };
  return (
    <section className="card stack new-suite" aria-label={m.newSuite}>
      <h2>
        <span className="call-number" aria-hidden="true">
          1
        </span>{' '}
        {m.whoPlays}
      </h2>
      {cast.map((config, index) => (
        <ConfigFields
          key={index}
          config={{ ...config, name: wanted[index]!.name }}
          sample={sample}
          onChange={(changed) => changeAgent(index, changed)}
          onRemove={wanted.length > 1 ? () => change({ agents: wanted.toSpliced(index, 1) }) : undefined}
        />
      ))}
      <div className="row spread">
        <ActionButton action={addAgent}>
          <Icon name="plus" />
          {m.addConfig}
        </ActionButton>
        <PlayerSelect
          side="customer"
          run={sample}
          value={cast[0]!.customer.kind === 'person' ? wantedCustomer : cast[0]!.customer}
          unattended
          onChange={(customer) => change({ customer })}
        />
      </div>
      <h2 className="next-part">
        <span className="call-number" aria-hidden="true">
          2
        </span>{' '}
        {m.whichScenarios}
      </h2>
      <div className="fields">
        <Field label={workbenchMessages[lang].set}>
          <select value={set.key} onChange={({ target }) => chooseSet(target.value)}>
            {sets.map((each) => (
              <option key={each.key} value={each.key}>{`${each.name} (${each.entries.length})`}</option>
            ))}
          </select>
        </Field>
        <NumberField
          label={m.trials}
          min={1}
          max={100}
          value={trials}
          onChange={(amount = 1) => change({ trials: amount })}
        />
      </div>
      <Filter
        label={reportMessages[lang].persona}
        values={all.map(({ scenario }) => scenario?.persona)}
        nameOf={nameOfPersona}
        chosen={personas}
        onChange={(list) => change({ personas: list })}
      />
      {all.some((scenario) => scenario.tags?.length) && (
        <details>
          <summary>{m.byTags(tagNames)}</summary>
          <Filter
            label={reportMessages[lang].tag}
            values={all.flatMap((scenario) => scenario.tags ?? [])}
            nameOf={(tag) => tagName(tag, lang)}
            chosen={tags}
            onChange={(list) => change({ tags: list })}
          />
        </details>
      )}
      <details open={hadBudget}>
        <summary>{m.limits}</summary>
        <SpendingFields value={spending} onChange={(part) => change({ spending: { ...spending, ...part } })} />
      </details>
      {judging && (
        <Check checked={!judgeLeftOut} onChange={(checked) => change({ judgeLeftOut: !checked })}>
          {m.willJudge(localModels.nameFor('judge'), total)}
        </Check>
      )}
      <ProblemNote problem={problem ?? obstacle} />
      <div className="row spread next-part">
        <span role="status">{m.planned(scenarios.length, trials, configs.length, total)}</span>
        <ActionButton className="primary" disabled={total === 0 || loading || !stages || !!obstacle} action={start}>
          <Icon name="play" />
          {m.start}
        </ActionButton>
      </div>
    </section>
  );
}
