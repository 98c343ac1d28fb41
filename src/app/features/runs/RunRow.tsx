import { useState, type ReactNode } from 'react';
import { playMessages } from '../../../messages/page/play.ts';
import { runsMessages } from '../../../messages/page/runs.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { authorText, terms } from '../../../messages/terms.ts';
import { addressOf } from '../../base/routes/route.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { deleteRuns, renameRun } from '../../base/storage/runs.ts';
import type { RunSummary } from '../../base/storage/tables.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { RenameBox } from '../../base/ui/RenameBox.tsx';
import { Mark, VerdictMark } from '../../base/ui/Status.tsx';
import { dateText, scenarioLabel } from '../../base/ui/format.ts';
import { currentLang, useLang } from '../../base/ui/language.ts';
import { notify, reporting } from '../../base/ui/notices.ts';
import { FREE_CHAT } from '../../session/free-chat.ts';
import { exportRuns } from './export-runs.ts';
import './runs.css';

export function nameOf({ name, scenarioId, title }: RunSummary): string {
  return (
    name ?? (scenarioId === FREE_CHAT ? playMessages[currentLang()].freeChat : scenarioLabel({ id: scenarioId, title }))
  );
}

export async function removeRuns(name: string, ids: string[]): Promise<void> {
  const m = shellMessages[currentLang()];
  const undo = await deleteRuns(storage, ids);
  notify({ text: m.deleted(name), action: { label: m.undo, run: undo } });
}

export function RunRow({
  summary,
  chosen,
  onChoose,
}: {
  summary: RunSummary;
  chosen: boolean;
  onChoose(): void;
}): ReactNode {
  const lang = useLang();
  const [m, shell] = [runsMessages[lang], shellMessages[lang]];
  const [renaming, setRenaming] = useState(false);
  const { id, agent, outcome, updated } = summary;
  const name = nameOf(summary);
  const finishRenaming = (typed: string): void => {
    setRenaming(false);
    if (typed !== name) void reporting(() => renameRun(storage, id, typed || undefined));
  };
  return (
    <div className="run-row">
      <input type="checkbox" aria-label={m.select(name)} checked={chosen} onChange={onChoose} />
      {outcome?.end ? (
        <VerdictMark verdict={outcome.verdict} />
      ) : outcome ? (
        <Mark tone="pending">{m.unfinished}</Mark>
      ) : (
        <span className="muted">{m.scoring}</span>
      )}
      <div className="run-name">
        {renaming ? (
          <RenameBox label={m.rename} name={name} onDone={finishRenaming} />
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
        <ActionButton className="link" action={() => exportRuns(name, [id])}>
          {shell.export}
        </ActionButton>
        <ActionButton className="link" action={() => removeRuns(name, [id])}>
          {shell.delete}
        </ActionButton>
      </div>
    </div>
  );
}
