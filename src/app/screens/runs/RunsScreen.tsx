import { useMemo, type ReactNode } from 'react';
import type { Lang } from '../../../core/lang.ts';
import { runsMessages } from '../../../messages/page/runs.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { authorText, terms } from '../../../messages/terms.ts';
import { engine } from '../../base/engine/engine.ts';
import { addressOf, go, useQuery } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { loadRuns } from '../../base/storage/runs.ts';
import type { RunSummary } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { toggled } from '../../base/ui/Field.tsx';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { VirtualList } from '../../base/ui/VirtualList.tsx';
import { useLang } from '../../base/ui/language.ts';
import { useAsync } from '../../base/ui/use-async.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { nameOf, removeRuns, RunRow } from '../../features/runs/RunRow.tsx';
import { exportRuns } from '../../features/runs/export-runs.ts';
import { scoreListed } from '../../features/runs/score-listed.ts';
import '../../features/runs/runs.css';

/** Gives a function that finds the runs, newest first, that hold every word of a search or show it in their row. */
function searchIn(summaries: RunSummary[], lang: Lang): (search: string) => RunSummary[] {
  const texts = summaries
    .toSorted((a, b) => b.updated - a.updated)
    .map((summary) => {
      const { scenarioId, title, agent, outcome, words } = summary;
      const standing = outcome && (outcome.end ? terms[lang].verdicts[outcome.verdict] : runsMessages[lang].unfinished);
      const labels = [nameOf(summary), scenarioId, title, authorText(agent, lang), standing];
      return { summary, text: `${labels.join(' ').toLowerCase()} ${words}` };
    });
  return (search) => {
    const words = search.toLowerCase().split(/\s+/);
    return texts.filter(({ text }) => words.every((word) => text.includes(word))).map(({ summary }) => summary);
  };
}

function NoRuns(): ReactNode {
  const lang = useLang();
  const m = runsMessages[lang];
  return (
    <div className="screen fitted centred">
      <ScreenHead title={shellMessages[lang].screens.runs} lead={m.lead} />
      <div className="card empty stack no-runs">
        <h3>{m.none}</h3>
        <div className="choices">
          {Object.entries(m.ways).map(([screen, [title, hint]]) => (
            <a key={screen} className="choice" href={addressOf(screen)}>
              <strong>{title}</strong>
              <small>{hint}</small>
            </a>
          ))}
        </div>
      </div>
    </div>
  );
}

export default function RunsScreen(): ReactNode {
  const lang = useLang();
  const [m, shell] = [runsMessages[lang], shellMessages[lang]];
  const summaries = useTable('summaries');
  const [search = '', setSearch] = useQuery('search');
  const [ticks, setTicks] = useQuery('ticked');
  const ticked = ticks?.split(' ') ?? [];
  const find = useMemo(() => searchIn(summaries ?? [], lang), [summaries, lang]);
  useAsync(() => scoreListed(engine, storage, summaries ?? []), [summaries]);
  if (!summaries) return null;
  if (summaries.length === 0) return <NoRuns />;
  const found = find(search);
  // A tick that the search hides does not count.
  const chosen = ticked.filter((id) => found.some((summary) => summary.id === id));
  const targets = chosen.length > 0 ? chosen : found.map(({ id }) => id);
  const report = async (): Promise<void> => {
    const { createSuite } = await import('../../features/suites/actions.ts');
    await createSuite({ name: m.runs(targets.length) }, await loadRuns(storage, targets));
  };
  return (
    <div className="screen fitted centred">
      <ScreenHead title={shell.screens.runs} lead={m.lead} />
      <div className="row">
        <input
          className="run-search"
          type="search"
          aria-label={shell.search}
          placeholder={m.searchHint}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        <button disabled={chosen.length !== 2} title={m.compareHint} onClick={() => go(['compare', ...chosen])}>
          {m.compare}
        </button>
        <ActionButton disabled={targets.length === 0} action={report}>
          {m.report}
        </ActionButton>
        <ActionButton disabled={targets.length === 0} action={() => exportRuns('rehearsal-runs', targets)}>
          {targets.length === summaries.length ? m.exportAll : m.exportSome(targets.length)}
        </ActionButton>
        {chosen.length > 0 && (
          <ActionButton action={() => removeRuns(m.runs(chosen.length), chosen)}>
            {m.deleteSome(chosen.length)}
          </ActionButton>
        )}
      </div>
      {found.length === 0 ? (
        <div className="card empty">
          <h3>{m.noMatch}</h3>
          <button className="link" onClick={() => setSearch(undefined)}>
            {m.clearSearch}
          </button>
        </div>
      ) : (
        <VirtualList
          className="card run-list"
          label={shell.screens.runs}
          items={found}
          keyOf={({ id }) => id}
          rowHeight={54}
          // A newer run opens the list at its top.
          keepAs={`runs.${found[0]!.id}`}
        >
          {(summary) => (
            <RunRow
              summary={summary}
              chosen={chosen.includes(summary.id)}
              onChoose={() => setTicks(toggled(ticked, summary.id).join(' '))}
            />
          )}
        </VirtualList>
      )}
      <small>{m.footer(found.length)}</small>
    </div>
  );
}
