import { reportAsHtml } from '../../../formats/html/report.ts';
import { reportAsMarkdown } from '../../../formats/report-tables.ts';
import type { Lang } from '../../../core/lang.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { readLineup, type RunOf } from '../../../suites/lineup.ts';
import { engine } from '../../base/engine/engine.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { loadRuns } from '../../base/storage/runs.ts';
import type { Suite, SuiteRow } from '../../base/storage/tables.ts';

const runOf: RunOf = async ({ runId }) => (await loadRuns(storage, [runId]))[0];

function remarksOn(rows: readonly SuiteRow[], lang: Lang): string[] {
  const edited = rows.filter((row) => row.edited).length;
  return edited > 0 ? [suitesMessages[lang].scoredByEdits(edited)] : [];
}

export async function markdownOf({ plan }: Suite, rows: readonly SuiteRow[], lang: Lang): Promise<string[]> {
  const players = { configs: plan.configs, lineup: await readLineup(engine, rows, runOf, lang) };
  return [
    ...remarksOn(rows, lang).map((remark) => `${remark}\n\n`),
    await reportAsMarkdown(rows, lang, plan.total, players),
  ];
}

export async function htmlOf({ plan }: Suite, rows: readonly SuiteRow[], lang: Lang): Promise<string[]> {
  const pieces: string[] = [];
  for await (const piece of reportAsHtml({ plan, rows, lang, engine, runOf, remarks: remarksOn(rows, lang) }))
    pieces.push(piece);
  return pieces;
}
