import type { ReactNode } from 'react';
import { importMessages } from '../../../messages/page/import.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { useRoute } from '../../base/routes/route.ts';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { NotFound } from '../../base/ui/NotFound.tsx';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { useSets } from '../../base/ui/use-sets.ts';
import { NewSuite } from '../../features/suites/NewSuite.tsx';
import { SuiteList } from '../../features/suites/SuiteList.tsx';
import { useSuite } from '../../features/suites/use-suite.ts';
import { FetchRunsButton } from '../../features/tau/FetchRunsButton.tsx';
import { importInput } from '../import/import-input.ts';
import { SuiteScreen } from './SuiteScreen.tsx';

function Overview(): ReactNode {
  const lang = useLang();
  const m = suitesMessages[lang];
  const sets = useSets();
  return (
    <div className="screen centred">
      <ScreenHead title={shellMessages[lang].screens.suites} lead={m.lead} />
      <div className="cards suites-overview">
        {sets.length > 0 ? <NewSuite sets={sets} /> : <div />}
        <div className="stack">
          <SuiteList />
          <section className="card stack" aria-label={m.fromElsewhere}>
            <h2>{m.fromElsewhere}</h2>
            <p className="muted">{m.fromElsewhereHint}</p>
            <div className="row">
              <FilePicker label={importMessages[lang].choose} onPick={importInput} />
              <FetchRunsButton onFetched={importInput} />
            </div>
          </section>
        </div>
      </div>
    </div>
  );
}

function StoredSuite({ id }: { id: string }): ReactNode {
  const m = useMessages(suitesMessages);
  const suite = useSuite(id);
  if (suite === null) return <NotFound text={m.notHere} screen="suites" />;
  return suite && <SuiteScreen suite={suite} />;
}

/** `#/suites/<id>` is a suite, and `#/suites` the form beside the list. */
export default function SuitesScreen(): ReactNode {
  const id = useRoute(({ path }) => path[1]);
  return id ? <StoredSuite key={id} id={id} /> : <Overview />;
}
