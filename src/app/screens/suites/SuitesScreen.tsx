import { useEffect, type ReactNode } from 'react';
import { importMessages } from '../../../messages/page/import.ts';
import { runsMessages } from '../../../messages/page/runs.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { addressOf, useRoute } from '../../base/routes/route.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { dateText } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useSets } from '../../base/ui/use-sets.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { deleteSuite, clearDeletedSuites } from '../../features/suites/delete-suite.ts';
import { NewSuite } from '../../features/suites/NewSuite.tsx';
import { useSuites } from '../../features/suites/store.ts';
import { SuiteView } from '../../features/suites/SuiteView.tsx';
import { FetchRunsButton } from '../../features/tau/FetchRunsButton.tsx';
import { bringIn } from '../import/bring-in.ts';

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
