import { useEffect, useMemo, type ReactNode } from 'react';
import { priced } from '../../../core/report/cost.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { useRoute } from '../../base/routes/route.ts';
import type { Suite } from '../../base/storage/tables.ts';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { usePaced } from '../../base/ui/use-paced.ts';
import { ReportView } from '../../features/report/ReportView.tsx';
import { suites } from '../../features/suites/actions.ts';
import { keepView } from '../../features/suites/last-view.ts';
import { LogList } from '../../features/suites/LogList.tsx';
import { SuiteHeader } from '../../features/suites/SuiteHeader.tsx';
import { SuiteNotes } from '../../features/suites/SuiteNotes.tsx';
import { SuiteProgress } from '../../features/suites/SuiteProgress.tsx';
import { useRows, useWork } from '../../features/suites/use-suite.ts';

/** A report is made afresh from all its rows, so a large one that is still growing is drawn less often. */
const REST_MS_A_ROW = 0.3;

/** One suite: its work above, and its report below. */
export function SuiteScreen({ suite }: { suite: Suite }): ReactNode {
  const lang = useLang();
  const { id, plan, awaitsScoring } = suite;
  const work = useWork(suite);
  const stored = useRows(id);
  const { input, output } = suite.prices ?? {};
  const rows = useMemo(
    () => stored && priced(stored, input === undefined || output === undefined ? undefined : { input, output }),
    [stored, input, output],
  );
  const shownRows = usePaced(rows, work ? (rows?.length ?? 0) * REST_MS_A_ROW : 0);
  // The suite is read afresh after every move, and the report need not be drawn again for that.
  const labels = JSON.stringify(plan.configs);
  const configs = useMemo(() => JSON.parse(labels) as string[], [labels]);
  const route = useRoute();
  useEffect(() => void (route.path[1] === id && keepView(id, route.query)), [id, route]);
  // Replaying costs nothing, so what a reload interrupted goes on unasked.
  useEffect(() => void (awaitsScoring && reporting(() => suites.score(id))), [id, awaitsScoring]);
  return (
    <div className="screen centred">
      <SuiteHeader suite={suite} rows={rows ?? []} idle={!work} />
      <SuiteProgress suite={suite} work={work} shown={shownRows?.length}>
        <SuiteNotes suite={suite} rows={rows ?? []} idle={!work} />
      </SuiteProgress>
      {shownRows?.length ? (
        suite.ofLogs ? (
          <LogList suiteId={id} rows={shownRows} />
        ) : (
          <ReportView rows={shownRows} configs={configs} planned={plan.total} />
        )
      ) : (
        <div className="card empty">
          <h3>{shownRows ? suitesMessages[lang].nothingYet : shellMessages[lang].loading}</h3>
          {shownRows && <p>{suitesMessages[lang].nothingYetHint}</p>}
        </div>
      )}
    </div>
  );
}
