import { useEffect, type ReactNode } from 'react';
import { importMessages } from '../../messages/page/import.ts';
import { runsMessages } from '../../messages/page/runs.ts';
import { shellMessages } from '../../messages/page/shell.ts';
import { suitesMessages } from '../../messages/page/suites.ts';
import { FilePicker } from '../import/FilePicker.tsx';
import { useSets } from '../play/use-sets.ts';
import { bringIn } from '../shell/dialogs.tsx';
import { reporting } from '../shell/notices.ts';
import { addressOf, useRoute } from '../shell/route.ts';
import type { Suite } from '../storage/tables.ts';
import { useTable } from '../storage/use-table.ts';
import { FetchRunsButton } from '../tau/FetchRunsButton.tsx';
import { dateText } from '../ui/format.ts';
import { useLang } from '../ui/language.ts';
import { deleteSuite, clearDeletedSuites } from './delete-suite.ts';
import { NewSuite } from './NewSuite.tsx';
import { useSuites } from './store.ts';
import { SuiteView } from './SuiteView.tsx';

function Overview({ suites, firstSet }: { suites: Suite[]; firstSet?: string }): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const sets = useSets();
  const states = useSuites();
  return (
    <div className="screen centred">
      <div className="cards overview">
        {sets.length > 0 ? <NewSuite sets={sets} firstSet={firstSet} /> : <div />}
        <div className="stack">
          <section className="card stack" aria-label={m.reports}>
            <h2>{m.reports}</h2>
            {suites.length === 0 && <p className="muted">{m.noSuites}</p>}
            {suites
              .toSorted((a, b) => b.created - a.created)
              .map((suite) => (
                <div key={suite.id} className="row">
                  <div className="grow suite-entry">
                    <a href={addressOf('suites', suite.id)}>{suite.name}</a>
                    <small>
                      {[
                        runsMessages[lang].runs(suite.total),
                        dateText(suite.created, lang),
                        states[suite.id]?.progress && m.doing[states[suite.id]!.progress!.doing],
                      ]
                        .filter(Boolean)
                        .join(' · ')}
                    </small>
                  </div>
                  <button className="link" onClick={() => reporting(() => deleteSuite(suite))}>
                    {shellMessages[lang].delete}
                  </button>
                </div>
              ))}
          </section>
          <section className="card stack" aria-label={m.fromElsewhere}>
            <h2>{m.fromElsewhere}</h2>
            <p className="muted">{m.fromElsewhereHint}</p>
            <div className="row">
              <FilePicker label={importMessages[lang].choose} onPick={bringIn} />
              <FetchRunsButton />
            </div>
          </section>
        </div>
      </div>
    </div>
  );
}

export default function SuitesScreen(): ReactNode {
  const [, id, firstSet] = useRoute(({ path }) => path);
  const suites = useTable('suites');
  useEffect(() => void clearDeletedSuites(), []);
  if (!suites) return null;
  const suite = suites.find((each) => each.id === id);
  return suite ? <SuiteView key={id} suite={suite} /> : <Overview suites={suites} firstSet={firstSet} />;
}
