import { useMemo, useState, type ReactNode } from 'react';
import { playMessages } from '../../../messages/page/play.ts';
import { runsMessages } from '../../../messages/page/runs.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { authorText, terms } from '../../../messages/terms.ts';
import { stop } from '../play/drive.ts';
import { FREE_CHAT } from '../play/open.ts';
import { refresh, usePlay } from '../play/store.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { addressOf, go } from '../../base/routes/route.ts';
import { removeUnusedWorlds } from '../../base/storage/database.ts';
import { deleteRuns, updateSummary } from '../../base/storage/runs.ts';
import type { RunSummary } from '../../base/storage/tables.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { toggled } from '../../base/ui/Field.tsx';
import { dateText, scenarioLabel } from '../../base/ui/format.ts';
import { currentLang, useLang } from '../../base/ui/language.ts';
import { Mark, VerdictMark } from '../../base/ui/Status.tsx';
import { VirtualList } from '../../base/ui/VirtualList.tsx';
import { exportRuns, loadRuns } from '../../features/runs/export-runs.ts';
import '../../features/runs/runs.css';

function nameOf({ name, scenarioId, title }: RunSummary): string {
  return (
    name ?? (scenarioId === FREE_CHAT ? playMessages[currentLang()].freeChat : scenarioLabel({ id: scenarioId, title }))
  );
}

async function remove(name: string, ids: string[]): Promise<void> {
  const m = shellMessages[currentLang()];
  if (ids.includes(usePlay.getState().run?.id ?? '')) {
    // Or its next message would save it again.
    stop();
    usePlay.setState({ borrowed: true });
  }
  const undo = await deleteRuns(ids);
  notify({ text: m.deleted(name), action: { label: m.undo, run: undo } });
  await removeUnusedWorlds();
}

async function rename(id: string, name: string | undefined): Promise<void> {
  await updateSummary(id, { name });
  usePlay.setState(({ run }) => ({ run: run?.id === id ? { ...run, name } : run }));
  await refresh();
}

function RunRow({ summary, chosen, onChoose }: { summary: RunSummary; chosen: boolean; onChoose(): void }): ReactNode {
  const lang = useLang();
  const [m, shell] = [runsMessages[lang], shellMessages[lang]];
  const [renaming, setRenaming] = useState(false);
  const { id, agent, outcome, updated } = summary;
  const name = nameOf(summary);
  const finishRenaming = (typed: string): void => {
    setRenaming(false);
    if (typed.trim() !== name) void reporting(() => rename(id, typed.trim() || undefined));
  };
  return (
    <div className="run-row">
      <input type="checkbox" aria-label={m.select(name)} checked={chosen} onChange={onChoose} />
      {outcome?.end ? <VerdictMark verdict={outcome.verdict} /> : <Mark tone="pending">{m.unfinished}</Mark>}
      <div className="run-name">
        {renaming ? (
          <input
            autoFocus
            aria-label={m.rename}
            defaultValue={name}
            onFocus={({ target }) => target.select()}
            onBlur={({ target }) => finishRenaming(target.value)}
            onKeyDown={({ key, currentTarget, nativeEvent }) => {
              if (key === 'Escape') currentTarget.value = name;
              if ((key === 'Enter' || key === 'Escape') && !nativeEvent.isComposing) currentTarget.blur();
            }}
          />
        ) : (
          <a href={addressOf('play', id)}>{name}</a>
        )}
        <small>
          {[authorText(agent, lang), outcome && terms[lang].turns(outcome.turns), dateText(updated, lang)]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      <div className="row links">
        <button className="link" onClick={() => setRenaming(true)}>
          {m.rename}
        </button>
        <button className="link" onClick={() => reporting(() => exportRuns(name, [id]))}>
          {shell.export}
        </button>
        <button className="link" onClick={() => reporting(() => remove(name, [id]))}>
          {shell.delete}
        </button>
      </div>
    </div>
  );
}

export default function RunsScreen(): ReactNode {
  const lang = useLang();
  const [m, shell] = [runsMessages[lang], shellMessages[lang]];
  const summaries = useTable('summaries');
  const [search, setSearch] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const searchable = useMemo(
    () =>
      (summaries ?? [])
        .toSorted((a, b) => b.updated - a.updated)
        .map((summary) => {
          const { scenarioId, title, agent, outcome } = summary;
          const labels = [
            nameOf(summary),
            scenarioId,
            title,
            authorText(agent, lang),
            outcome?.end && terms[lang].verdicts[outcome.verdict],
          ];
          return { summary, labels: labels.join(' ').toLowerCase() };
        }),
    [summaries, lang],
  );
  if (!summaries) return null;
  const words = search.toLowerCase().split(/\s+/);
  const found = searchable
    .filter(({ summary, labels }) => words.every((word) => labels.includes(word) || summary.words.includes(word)))
    .map(({ summary }) => summary);
  const chosen = ticked.filter((id) => summaries.some((summary) => summary.id === id));
  const targets = chosen.length > 0 ? chosen : found.map(({ id }) => id);
  const report = async (): Promise<void> => {
    const { createSuite } = await import('../../features/suites/actions.ts');
    await createSuite({ name: m.runs(targets.length) }, await loadRuns(targets));
  };
  return (
    <div className="screen fitted centred">
      <div className="row">
        <h2>{shell.screens.runs}</h2>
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
        <button disabled={targets.length === 0} onClick={() => reporting(report)}>
          {m.report}
        </button>
        <button disabled={targets.length === 0} onClick={() => reporting(() => exportRuns('rehearsal-runs', targets))}>
          {targets.length === summaries.length ? m.exportAll : m.exportSome(targets.length)}
        </button>
        {chosen.length > 0 && (
          <button onClick={() => reporting(() => remove(m.runs(chosen.length), chosen))}>
            {m.deleteSome(chosen.length)}
          </button>
        )}
      </div>
      {found.length === 0 ? (
        <p className="card empty">{summaries.length === 0 ? m.none : m.noMatch}</p>
      ) : (
        <VirtualList
          className="card run-list"
          label={shell.screens.runs}
          items={found}
          keyOf={({ id }) => id}
          rowHeight={54}
        >
          {(summary) => (
            <RunRow
              summary={summary}
              chosen={chosen.includes(summary.id)}
              onChoose={() => setTicked(toggled(ticked, summary.id))}
            />
          )}
        </VirtualList>
      )}
      <small>{m.footer(found.length)}</small>
    </div>
  );
}
