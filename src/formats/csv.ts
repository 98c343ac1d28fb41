import { SCORER_NAMES } from '../core/domain/conventions.ts';
import type { Lang } from '../core/lang.ts';
import type { ReportRow } from '../core/report/row.ts';
import { findingText } from '../messages/findings.ts';

function cell(value: string | number | undefined): string {
  // A spreadsheet would run text that starts like a formula.
  const text =
    typeof value === 'string' && /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/.test(value) ? `'${value}` : String(value ?? '');
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line for each run. */
export function reportAsCsv(rows: readonly ReportRow[], lang: Lang): string {
  const columns: Record<string, (row: ReportRow) => string | number | undefined> = {
    id: (row) => row.id,
    trial: (row) => row.trial,
    config: (row) => row.config,
    title: (row) => row.title,
    persona: (row) => row.persona,
    tags: (row) => row.tags.join(' '),
    verdict: (row) => row.verdict,
    end: (row) => row.end,
    turns: (row) => row.turns,
    hash: (row) => row.hash,
    ...Object.fromEntries(SCORER_NAMES.map((name) => [name, (row: ReportRow) => row.values[name]])),
    recorded_reward: (row) => row.recordedReward,
    input_tokens: (row) => row.usage.input,
    output_tokens: (row) => row.usage.output,
    reason: (row) => row.finding && findingText(row.finding, lang),
  };
  const lines = [Object.keys(columns), ...rows.map((row) => Object.values(columns).map((read) => cell(read(row))))];
  return lines.map((cells) => `${cells.join(',')}\r\n`).join('');
}
