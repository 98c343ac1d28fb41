import type { ReactNode } from 'react';
import { create } from 'zustand';
import { isLive } from '../../../core/domain/checks.ts';
import { domainId } from '../../../core/domain/ref.ts';
import { hasTwoSides } from '../../../core/domain/sides.ts';
import { localize } from '../../../core/lang.ts';
import type { Author } from '../../../core/run/events.ts';
import { domainNameOf } from '../../../core/scenario/scenario.ts';
import { ruleAgentNames } from '../../../domains/rule-agents.ts';
import { huntableChecks } from '../../../hunt/briefing.ts';
import { huntMessages } from '../../../messages/page/hunt.ts';
import { playMessages } from '../../../messages/page/play.ts';
import { settingsMessages } from '../../../messages/page/settings.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { authorText, terms } from '../../../messages/terms.ts';
import { engine } from '../../base/engine/engine.ts';
import { playerKey } from '../../base/players/choices.ts';
import { isReady, localModels, modelOf, useModels } from '../../base/players/models.ts';
import { PromptField } from '../../base/players/PromptField.tsx';
import { addressOf } from '../../base/routes/route.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { recall, remember } from '../../base/storage/local.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { DOMAINS_WITH_SETS } from '../../base/storage/sets.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { Check, Field, NumberField, toggled } from '../../base/ui/Field.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { ProblemNote, Sentence } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { useSets } from '../../base/ui/use-sets.ts';
import { useOwnDomains } from '../../base/ui/use-table.ts';
import { verbatim } from '../../base/ui/verbatim.ts';
import { startHunt } from './actions.ts';
import { useHunts } from './hunts.ts';

const DEFAULT_BUDGET = 50_000;

/** What the user has chosen for one domain. */
interface Choice {
  agent?: string;
  prompt?: string;
  signedIn?: string;
  /** The ids of the checks that are left alone. */
  spared?: string[];
}

interface Form {
  domain?: string;
  budget?: number;
  choices: [domain: string, Choice][];
}

const useForm = create<Form>(() => recall('huntForm', 'sessionStorage') ?? { budget: DEFAULT_BUDGET, choices: [] });
useForm.subscribe((form) => remember('huntForm', form, 'sessionStorage'));

export function NewHunt(): ReactNode {
  const lang = useLang();
  const m = huntMessages[lang];
  const form = useForm();
  const own = useOwnDomains();
  const sets = useSets();
  const models = useModels();
  const isRunning = useHunts(({ running }) => running !== undefined);
  const ownNames = own?.map(({ source }) => source.id) ?? [];
  const name = [...DOMAINS_WITH_SETS, ...ownNames].find((each) => each === form.domain) ?? DOMAINS_WITH_SETS[0];
  const choice = new Map(form.choices).get(name) ?? {};
  const choose = (change: Choice): void =>
    useForm.setState({ choices: [...new Map(form.choices).set(name, { ...choice, ...change })] });
  const { value, problem } = useAsync(async () => {
    const ref = await resolveDomain(storage, name);
    return { name, ref, info: await engine.describe(ref) };
  }, [name, own]);
  const domain = value?.name === name ? value : undefined;

  const agents: Author[] = [
    { kind: 'model', name: modelOf('agent', models) },
    ...ruleAgentNames(name).map((rules): Author => ({ kind: 'rules', name: rules })),
  ];
  const agent = agents.find((each) => playerKey(each) === choice.agent) ?? agents[0]!;
  const isModel = agent.kind === 'model';
  const usualCustomer = sets
    .flatMap(({ entries }) => entries)
    .find(({ scenario }) => scenario.signedIn && domainId(domainNameOf(scenario)) === name)?.scenario.signedIn;
  const typedCustomer = choice.signedIn ?? usualCustomer ?? '';
  const signedIn = typedCustomer.trim() || undefined;
  const live = domain?.info.checks?.filter(isLive) ?? [];
  const huntable = domain ? huntableChecks(domain.info, signedIn) : [];
  const onlyTalks = domain !== undefined && hasTwoSides(domain.info);
  const { spared = live.filter(({ kind }) => onlyTalks && kind === 'state').map(({ id }) => id) } = choice;
  const targets = huntable.map(({ id }) => id).filter((id) => !spared.includes(id));
  const unready = (isModel ? (['agent', 'customer'] as const) : (['customer'] as const)).find((role) => !isReady(role));

  const start = (): Promise<void> =>
    startHunt(
      {
        domain: domain!.ref,
        settings: { agent, lang, signedIn, prompt: isModel ? choice.prompt : undefined },
        targets,
        tokenBudget: form.budget ?? DEFAULT_BUDGET,
      },
      own?.find(({ source }) => source.id === name)?.id,
    );
  return (
    <section className="card stack" aria-label={m.newHunt}>
      <h2>{m.newHunt}</h2>
      <div className="fields">
        <Field label={m.domain}>
          <select value={name} onChange={({ target }) => useForm.setState({ domain: target.value })}>
            {DOMAINS_WITH_SETS.map((each) => (
              <option key={each} value={each}>
                {playMessages[lang].builtInSets[each]}
              </option>
            ))}
            {ownNames.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </Field>
        <Field label={terms[lang].agent}>
          <select value={playerKey(agent)} onChange={({ target }) => choose({ agent: target.value })}>
            {agents.map((each) => (
              <option key={playerKey(each)} value={playerKey(each)}>
                {authorText(each, lang)}
              </option>
            ))}
          </select>
        </Field>
        <Field label={settingsMessages[lang].signedIn}>
          <input
            value={typedCustomer}
            placeholder={settingsMessages[lang].nobody}
            {...verbatim}
            onChange={({ target }) => choose({ signedIn: target.value })}
          />
        </Field>
        <NumberField
          label={m.budget}
          min={1000}
          value={form.budget}
          placeholder={DEFAULT_BUDGET}
          onChange={(budget) => useForm.setState({ budget })}
        />
      </div>
      {domain && isModel && (
        <details>
          <summary>{m.prompt(choice.prompt !== undefined)}</summary>
          <PromptField
            settings={{ agent, lang, prompt: choice.prompt }}
            domain={domain.info}
            rows={8}
            onChange={(prompt) => choose({ prompt })}
          />
        </details>
      )}
      {live.length > 0 && (
        <details>
          <summary>{m.targets(targets.length, live.length)}</summary>
          {live.map((check) => (
            <Check
              key={check.id}
              checked={targets.includes(check.id)}
              disabled={!huntable.includes(check)}
              onChange={() => choose({ spared: toggled(spared, check.id) })}
            >
              {localize(check.rule, lang)} {!huntable.includes(check) && <small>{m.needsCustomer}</small>}
            </Check>
          ))}
        </details>
      )}
      {onlyTalks && live.length > 0 && <small>{m.onlyTalks}</small>}
      <ProblemNote problem={problem} />
      {domain && live.length === 0 && (
        <p className="note pending" role="status">
          <span>
            <Sentence text={m.noChecks} /> <a href={addressOf('domains')}>{shellMessages[lang].screens.domains}</a>
          </span>
        </p>
      )}
      {unready && (
        <p className="note pending" role="status">
          <span>{m.needsModel}</span>
          <button onClick={() => localModels.askFor(unready)}>{m.setUp}</button>
        </p>
      )}
      <div className="row spread">
        <small>{isRunning ? m.oneAtATime : !unready && m.hunter(modelOf('customer', models))}</small>
        <ActionButton
          className="primary"
          disabled={!!unready || isRunning || targets.length === 0 || sets.length === 0}
          action={start}
        >
          <Icon name="play" />
          {m.start}
        </ActionButton>
      </div>
    </section>
  );
}
