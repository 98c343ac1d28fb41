import { giveWay } from '../../core/give-way.ts';
import type { Lang } from '../../core/lang.ts';
import { answerOf } from '../../core/report/answer.ts';
import { byScenario } from '../../core/report/report.ts';
import type { ReportRow } from '../../core/report/row.ts';
import type { SuitePlan } from '../../core/run/events.ts';
import { htmlMessages } from '../../messages/html-report.ts';
import { reportMessages } from '../../messages/report.ts';
import { terms } from '../../messages/terms.ts';
import { readLineup } from '../../suites/lineup.ts';
import { agentReports } from '../agent-reports.ts';
import { answerSentences, comparisonSentence } from '../report-answer.ts';
import { priceNote } from '../report-tables.ts';
import { failuresMarkup, type RunSource } from './failures.ts';
import { markup } from './markup.ts';
import { STYLES } from './styles.ts';
import { agentsTable, detailsMarkup, estimateCells, gridMarkup, promptsMarkup, table } from './summary.ts';

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
/** How many of an agent's failed scenarios are unfolded. A browser lays out nothing that is folded. */
const UNFOLDED = 2;

export interface HtmlReport extends RunSource {
  plan: SuitePlan;
  rows: readonly ReportRow[];
  lang: Lang;
  /** What else a reader should know. */
  remarks?: string[];
}

/** A report as one file that needs nothing else. It comes in pieces, and gives way between them. */
export async function* reportAsHtml({ plan, rows, lang, remarks = [], ...source }: HtmlReport): AsyncGenerator<string> {
  const [m, words] = [reportMessages[lang], htmlMessages[lang]];
  const lineup = await readLineup(source.engine, rows, source.runOf, lang);
  const agents = await agentReports(rows, plan.configs);
  const answer = answerOf(rows, plan.configs, plan.total);
  const [first, second] = answerSentences(answer, lang);
  yield markup`<!doctype html>
<html lang="${lang === 'zh' ? 'zh-CN' : 'en'}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${words.title(plan.name)}</title>${STYLES}</head><body><main>
<div><small>${words.madeBy}</small><h1>${plan.name || m.title}</h1></div>
<section><p class="answer">${first}</p>${[second, ...remarks].map((text) => text && markup`<p>${text}</p>`)}
${agentsTable(agents, lineup, lang)}<small>${m.rangeNote} ${priceNote(rows, lineup, lang)}</small></section>\n`.source;

  for (const [index, comparison] of answer.comparisons.entries()) {
    const { shared, fixed, broke, difference } = comparison;
    const [baseline, name] = [agents[0]!.name, agents[index + 1]!.name];
    const title = m.comparison(baseline, name);
    const figures = table(
      title,
      [terms[lang].agent, m.shared, m.fixed, m.broke, m.difference, m.interval],
      [[name, shared, fixed.length, broke.length, ...estimateCells(difference, -1)]],
    );
    yield markup`<section><h2>${title}</h2>${agents.length > 2 && markup`<p>${comparisonSentence(baseline, name, comparison, lang)}</p>`}${figures}<small>${m.leaningsNote}</small>${promptsMarkup(baseline, name, lineup, lang)}</section>\n`
      .source;
    await giveWay();
  }

  const failures = agents.map((agent) => [
    ...byScenario(agent.rows.filter(({ verdict }) => verdict === 'fail')).values(),
  ]);
  const anchors = new Map(failures.flat().map(([row], index) => [row!, `failure-${index + 1}`]));
  for (const agent of agents.filter(({ report }) => report.runs > 0)) {
    yield detailsMarkup(agent, lineup, lang).source;
    await giveWay();
  }
  yield markup`${gridMarkup(agents, (row) => anchors.get(row)!, lang)}`.source;
  for (const [index, { name, report }] of agents.entries()) {
    if (report.verdicts.fail === 0) continue;
    yield markup`<section><h2>${words.failuresOf(name, report.verdicts.fail)}</h2>\n`.source;
    for (const [place, failed] of failures[index]!.entries())
      yield (await failuresMarkup(failed, source, { lang, anchor: anchors.get(failed[0]!)!, open: place < UNFOLDED }))
        .source;
    yield '</section>\n';
  }
  yield '</main></body></html>\n';
}
