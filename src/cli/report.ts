import { answerOf, byAgent } from '../core/report/answer.ts';
import { priced } from '../core/report/cost.ts';
import { buildReport, compareConfigs } from '../core/report/report.ts';
import type { ReportRow } from '../core/report/row.ts';
import { BYTE_ORDER_MARK, reportAsCsv } from '../formats/csv.ts';
import { reportAsHtml } from '../formats/html/report.ts';
import type { Table } from '../formats/markdown.ts';
import { answerText } from '../formats/report-answer.ts';
import { reportAsMarkdown, reportTables } from '../formats/report-tables.ts';
import { oneLine } from '../messages/quote.ts';
import { readLineup } from '../suites/lineup.ts';
import { readRows } from './report-rows.ts';
import { EXIT } from './exit.ts';
import { outputTaken, print } from './terminal.ts';
import type { Workspace } from './workspace.ts';

/** Chinese characters take two columns in a terminal. */
const widthOf = (text: string): number => text.length + (text.match(/[\u2e80-\u9fff\uff00-\uff60]/g)?.length ?? 0);

function textTable({ title, rows, notes = [] }: Table): string {
  const cells = rows.map((row) => row.map((cell, column) => oneLine(cell, column < row.length - 1 ? 48 : 160)));
  const widths = cells[0]!.map((_, column) => cells.reduce((most, row) => Math.max(most, widthOf(row[column]!)), 0));
  const lines = cells.map(
    (row) =>
      `  ${row
        .map((cell, column) => cell + ' '.repeat(widths[column]! - widthOf(cell)))
        .join('  ')
        .trimEnd()}`,
  );
  return [oneLine(title ?? ''), ...lines, ...notes.map((note) => `  ${note}`)].join('\n');
}

function asJson(rows: readonly ReportRow[], order: readonly string[]): object {
  const configs = [...byAgent(rows, order)];
  const each = configs.map(([name, own], index) => ({
    name,
    ...buildReport(own),
    againstFirst: index > 0 ? compareConfigs(configs[0]![1], own, configs.length - 1) : undefined,
  }));
  return { ...buildReport(rows), configs: configs.length > 1 ? each : undefined };
}

export async function report(
  workspace: Workspace,
  files: string[],
  options: { csv?: boolean; markdown?: boolean; html?: boolean; label?: string[]; priceIn?: number; priceOut?: number },
): Promise<number> {
  const { lang, json } = workspace.options;
  const { rows: scored, plan, runOf } = await readRows(workspace, files, options);
  if (scored.length === 0) return EXIT.badInput;
  const { priceIn, priceOut } = options;
  const hasPrices = (priceIn ?? priceOut) !== undefined;
  const rows = priced(scored, hasPrices ? { input: priceIn ?? 0, output: priceOut ?? 0 } : undefined);
  const { engine } = workspace;
  const answer = answerText(answerOf(rows, plan.configs, plan.total), lang);
  if (json) print(`${JSON.stringify({ answer, ...asJson(rows, plan.configs) })}\n`);
  else if (options.csv) print((process.stdout.isTTY ? '' : BYTE_ORDER_MARK) + reportAsCsv(rows, lang));
  else if (options.html)
    for await (const piece of reportAsHtml({ plan, rows, lang, engine, runOf })) {
      print(piece);
      await outputTaken();
    }
  else {
    const players = { configs: plan.configs, lineup: await readLineup(engine, rows, runOf, lang) };
    if (options.markdown) print(await reportAsMarkdown(rows, lang, plan.total, players));
    else {
      const tables = (await reportTables(rows, lang, plan.total, players)).map(textTable);
      print(`${[oneLine(answer), ...tables].join('\n\n')}\n`);
    }
  }
  return EXIT.ok;
}
