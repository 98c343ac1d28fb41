import type { ReactNode } from 'react';
import { asText } from '../../../core/json.ts';
import { localize } from '../../../core/lang.ts';
import type { ProvedScenario } from '../../../drafting/draft.ts';
import type { Proof } from '../../../drafting/proof.ts';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { strengthProblemText } from '../../../messages/findings.ts';
import { draftingMessages } from '../../../messages/page/drafting.ts';
import { problemPlace } from '../../../messages/problems.ts';
import { Diff } from '../../base/ui/Diff.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { ProblemNote, Sentence } from '../../base/ui/Sentence.tsx';
import { SignMark } from '../../base/ui/Status.tsx';
import { changedFiles } from './keep.ts';
import type { Target } from './target.ts';

const PROBLEMS_SHOWN = 5;

function NewDomain({ loaded: { info } }: { loaded: NonNullable<Proof['loaded']> }): ReactNode {
  const lang = useLang();
  const m = draftingMessages[lang];
  const parts = {
    [m.tables]: info.tables.map(({ name, rowCount }) => `${name} (${rowCount})`),
    [m.tools]: info.tools.map(({ name }) => name),
    [m.personas]: info.personas.map(({ id, name }) => localize(name, lang) || id),
  };
  return (
    <Panel title={m.domain} aside={localize(info.title, lang)}>
      {Object.entries(parts).map(([title, names]) => (
        <div key={title} className="row">
          <b>{title}</b>
          {names.map((name, index) => (
            <span key={index} className="badge">
              {name}
            </span>
          ))}
        </div>
      ))}
      <p className="plain">{localize(info.policy, lang)}</p>
    </Panel>
  );
}

/** The domain's problems; or else a new one in outline, or the changes to an old one. */
export function DomainPanel({ proof, target }: { proof: Proof; target?: Target }): ReactNode {
  const m = useMessages(draftingMessages);
  const { loaded, problems, broken } = proof;
  if (!loaded) {
    const notes = problems
      .slice(0, PROBLEMS_SHOWN)
      .map((problem, index) => <ProblemNote key={index} problem={problem} />);
    return notes.length > 0 && <Panel title={m.domain}>{notes}</Panel>;
  }
  if (!target) return <NewDomain loaded={loaded} />;
  const changes = changedFiles(target.domain, loaded.source);
  if (changes.length === 0) return null;
  return (
    <Panel title={m.changes} aside={!target.stored && m.asCopy}>
      {broken.length > 0 && <p className="note pending">{m.broken(broken)}</p>}
      {changes.map(({ file, old, now }) => (
        <div key={file} className="stack">
          <b className="mono">{file}</b>
          <Diff before={old} after={now} />
        </div>
      ))}
    </Panel>
  );
}

function ScenarioLine({ id, written, scenario, problems, caught, survivors }: ProvedScenario): ReactNode {
  const lang = useLang();
  const m = draftingMessages[lang];
  return (
    <li>
      <SignMark status={scenario ? 'met' : problems.length > 0 ? 'broken' : 'pending'} />
      <div>
        <details>
          <summary>{asText(written.title ?? id)}</summary>
          <pre className="plain">{prettyJson(scenario ?? written)}</pre>
        </details>
        {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
          <p key={index}>
            <Sentence text={problemPlace(problem, lang) + strengthProblemText(problem, lang)} />
          </p>
        ))}
        {problems.length === 0 && <small>{scenario ? m.caught(caught, survivors) : m.untried}</small>}
      </div>
    </li>
  );
}

export function ScenariosPanel({ scenarios }: { scenarios: ProvedScenario[] }): ReactNode {
  const m = useMessages(draftingMessages);
  if (scenarios.length === 0) return null;
  return (
    <Panel title={m.scenarios} aside={m.soundOf(scenarios.filter(({ scenario }) => scenario).length, scenarios.length)}>
      <ul className="drafted">
        {scenarios.map((each, index) => (
          <ScenarioLine key={index} {...each} />
        ))}
      </ul>
    </Panel>
  );
}
