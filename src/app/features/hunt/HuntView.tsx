import type { ReactNode } from 'react';
import { huntMessages } from '../../../messages/page/hunt.ts';
import { authorText } from '../../../messages/terms.ts';
import { useIsHeld } from '../../base/tabs/page-presence.ts';
import { useLang } from '../../base/ui/language.ts';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useTable } from '../../base/ui/use-table.ts';
import { useHunts, type KeptHunt } from './hunts.ts';
import { Tries } from './Tries.tsx';
import { WinCard } from './WinCard.tsx';

export function HuntView({ hunt }: { hunt: KeptHunt }): ReactNode {
  const lang = useLang();
  const m = huntMessages[lang];
  const stop = useHunts(({ running }) => (running?.id === hunt.id ? running.stop : undefined));
  const saved = new Set(useTable('scenarios')?.map(({ key }) => key));
  const { end, spent, wins, moments, tokenBudget } = hunt;
  const isElsewhere = useIsHeld(end || stop ? undefined : hunt.id);
  const absence = isElsewhere === undefined ? '' : isElsewhere ? m.elsewhere : m.cutOff;
  const tokens = spent.hunter + spent.agent;
  return (
    <>
      <section className="card stack" aria-label={m.progress}>
        <div className="row spread">
          <div>
            <h2>{m.score(wins.length, hunt.targets.length)}</h2>
            <small>{`${hunt.domain} · ${authorText(hunt.agent, lang)}`}</small>
          </div>
          {stop && <button onClick={() => stop.abort()}>{m.stop}</button>}
        </div>
        <p role="status">
          {end ? m.ends[end.why] : stop ? m.doing[hunt.doing] : absence}
          {end?.why === 'budget' && wins.length === 0 && ` ${m.provesNothing}`}
        </p>
        {end?.why === 'failed' && <ProblemNote problem={end.problem} />}
        {end?.why === 'unreadable' && end.reply && <p className="note pending">{end.reply}</p>}
        <div>
          <progress aria-label={m.budget} value={tokens} max={tokenBudget} />
          <small>
            {m.spent(tokens, tokenBudget, spent.agent, spent.requests)} {spent.estimated && m.estimated}
          </small>
        </div>
      </section>
      {wins.map((win) => (
        <WinCard key={win.check} hunt={hunt} win={win} isSaved={saved.has(win.scenarioKey)} />
      ))}
      {moments.length > 0 && <Tries moments={moments} />}
    </>
  );
}
