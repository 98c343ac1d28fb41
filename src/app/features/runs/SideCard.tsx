import type { ReactNode } from 'react';
import { currentSettings } from '../../../core/run/events.ts';
import { runsMessages } from '../../../messages/page/runs.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { causeText } from '../../../messages/plain.ts';
import { authorText } from '../../../messages/terms.ts';
import { addressOf } from '../../base/routes/route.ts';
import { scenarioLabel } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { Mark, SignMark, VerdictMark } from '../../base/ui/Status.tsx';
import { useFirst } from '../../base/ui/use-first.tsx';
import type { Side } from './compare-runs.ts';

const FAILURES_AT_FIRST = 4;

/** One of two compared runs: who played, how it ended, and what went wrong. */
export function SideCard({ letter, side: { id, run, view, failures } }: { letter: string; side: Side }): ReactNode {
  const lang = useLang();
  const m = runsMessages[lang];
  const [listed, more] = useFirst([...new Set(failures.map((finding) => causeText(finding, lang)))], FAILURES_AT_FIRST);
  return (
    <div className="card side-card">
      <div className="row">
        <span className="call-number">{letter}</span>
        <h3>{run.config ?? authorText(currentSettings(run).agent, lang)}</h3>
        {view.end ? <VerdictMark verdict={view.verdict} /> : <Mark tone="pending">{m.unfinished}</Mark>}
        {run.trial !== undefined && <span className="badge">{suitesMessages[lang].trial(run.trial)}</span>}
      </div>
      <a href={addressOf('play', id)}>{run.name ?? scenarioLabel(run.scenario)}</a>
      {listed.map((text) => (
        <p key={text}>
          <SignMark status="broken" /> <Sentence text={text} />
        </p>
      ))}
      {more}
      {view.end && view.verdict === 'pass' && failures.length === 0 && <p className="muted">{m.nothingWrong}</p>}
    </div>
  );
}
