import { grouped } from '../../core/json.ts';
import type { Lang } from '../../core/lang.ts';
import { byScenario, passPoints, type Report } from '../../core/report/report.ts';
import type { ReportRow } from '../../core/report/row.ts';
import type { Estimate } from '../../core/report/statistics.ts';
import { sum } from '../../core/sum.ts';
import { htmlMessages } from '../../messages/html-report.ts';
import { reportMessages } from '../../messages/report.ts';
import { tagName } from '../../messages/tags.ts';
import { authorText, scorerQuestion, terms } from '../../messages/terms.ts';
import { personaName, promptsOf, type Lineup } from '../../suites/lineup.ts';
import type { AgentReport } from '../agent-reports.ts';
import { CURVES_BOX, curveShapes, intervalShapes, type Shape } from '../charts.ts';
import { interval, percent } from '../figures.ts';
import { promptDiff } from '../prompt-diff.ts';
import { partsTable } from '../recorded-parts.ts';
import { agentSpending, causeWords } from '../report-tables.ts';
import { markup, sentence, type Content, type Markup } from './markup.ts';

const drawn = (shapes: Shape[]): Content =>
  shapes.map(({ tag, className, place, text }) => {
    const attributes = Object.entries(place).map(([name, value]) => markup` ${name}="${value}"`);
    return markup`<${tag} class="${className}"${attributes}>${text}</${tag}>`;
  });

/** A rate and its likely range, as two cells. */
export function estimateCells(estimate: Estimate | undefined, least = 0): Content[] {
  const bar =
    estimate && markup`<svg class="interval" aria-hidden="true">${drawn(intervalShapes(estimate, least))}</svg>`;
  return [percent(estimate?.mean), [bar, interval(estimate)]];
}

const twoLines = (first: Content, second: Content): Content => [first, second && markup`<small>${second}</small>`];

/** The first cell of a row is its heading. On a phone each cell stands under its own heading. */
export function table(label: string, headings: string[], rows: Content[][]): Markup {
  const body = rows.map(
    ([first, ...cells]) =>
      markup`<tr><th scope="row">${first}</th>${cells.map((cell, index) => markup`<td data-heading="${headings[index + 1]}">${typeof cell === 'number' ? grouped(cell) : cell}</td>`)}</tr>`,
  );
  const head = headings.map((heading) => markup`<th scope="col">${heading || '–'}</th>`);
  return markup`<div class="scrolls" role="group" aria-label="${label}" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

const titled = (title: string, headings: string[], rows: Content[][]): Content =>
  rows.length > 0 && markup`<h3>${title}</h3>${table(title, headings, rows)}`;

export function agentsTable(agents: AgentReport[], lineup: Lineup, lang: Lang): Markup {
  const m = reportMessages[lang];
  return table(
    m.agents,
    [terms[lang].agent, m.passRate, m.interval, m.runs, m.cost, m.time],
    agents.map(({ name, report }) => {
      const player = lineup.agents.get(name)?.player;
      const playedBy = player && authorText(player, lang);
      return [
        twoLines(markup`<strong>${name}</strong>`, playedBy !== name && playedBy),
        ...estimateCells(report.passRate),
        report.runs,
        ...agentSpending(report, lang).map(([total, detail]) => twoLines(total, detail)),
      ];
    }),
  );
}

export function promptsMarkup(baseline: string, name: string, lineup: Lineup, lang: Lang): Content {
  const m = reportMessages[lang];
  const prompts = promptsOf(lineup, baseline, name);
  if (!prompts) return false;
  const parts = promptDiff(...prompts).map(({ kind, text }) =>
    kind === 'same' ? text : kind === 'added' ? markup`<ins>${text}</ins>` : markup`<del>${text}</del>`,
  );
  if (parts.length === 0) return markup`<small>${m.samePrompt}</small>`;
  return markup`<h3>${m.promptChanges}</h3><small>${m.diffLegend(baseline, name)}</small><p class="diff">${parts}</p>`;
}

/** The scenarios that some agent failed, with each agent's passes. A failure links to its conversations. */
export function gridMarkup(agents: AgentReport[], anchorOf: (row: ReportRow) => string, lang: Lang): Content {
  const m = reportMessages[lang];
  const trials = agents.map(({ rows }) => byScenario(rows));
  const failing = byScenario(agents.flatMap(({ rows }) => rows.filter(({ verdict }) => verdict === 'fail')));
  const rows = [...failing].map(([key, [first]]) => [
    twoLines(first!.title ?? first!.id, first!.title !== undefined && first!.id),
    ...trials.map((own) => {
      const points = passPoints(own.get(key) ?? []);
      const failed = own.get(key)?.find(({ verdict }) => verdict === 'fail');
      const text = points.length > 0 ? `${sum(points)}/${points.length}` : '–';
      return failed ? markup`<a class="failing" href="#${anchorOf(failed)}">${text}</a>` : text;
    }),
  ]);
  const headings = [m.scenario, ...agents.map(({ name }) => name)];
  return (
    rows.length > 0 &&
    markup`<section><h2>${m.grid}</h2><small>${htmlMessages[lang].gridNote}</small>${table(m.grid, headings, rows)}</section>\n`
  );
}

function recordedMarkup({ recorded }: Report, lang: Lang): Content {
  if (!recorded) return false;
  const { title, rows, notes } = partsTable(recorded, lang);
  const remarks = [reportMessages[lang].recorded(recorded.agree, recorded.total), ...notes];
  return [titled(title, rows[0]!, rows.slice(1)), markup`<p>${remarks.join(' ')}</p>`];
}

/** One agent's causes and charts. */
export function detailsMarkup({ name, report }: AgentReport, lineup: Lineup, lang: Lang): Markup {
  const m = reportMessages[lang];
  const groups = (title: string, first: string, list: Report['byTag'], nameOf: (id: string) => string): Content =>
    titled(
      title,
      [first, m.passRate, m.interval, m.runs],
      list.map((group) => [nameOf(group.name), ...estimateCells(group.passRate), group.runs]),
    );
  const causes = report.causes.map((cause) => {
    const { words, where } = causeWords(cause, lang);
    return [twoLines(sentence(words), where), cause.runs];
  });
  const scorers = Object.entries(report.scorers).flatMap(([scorer, { estimate }]) => {
    const question = scorerQuestion(scorer, lang);
    return estimate ? [[twoLines(question ?? scorer, question && scorer), ...estimateCells(estimate)]] : [];
  });
  const inWords = m.reliabilityInWords(
    report.passHatK.length,
    percent(report.passHatK.at(-1)),
    percent(report.passAtK.at(-1)),
  );
  const curves =
    report.passHatK.length > 1 &&
    markup`<h3>${m.reliability}</h3><p>${inWords}</p><svg class="curves" role="img" aria-label="${m.reliability}" viewBox="${CURVES_BOX}">${drawn(curveShapes(report, lang))}</svg>`;
  const rest = [
    groups(m.byTag, m.tag, report.byTag, (tag) => tagName(tag, lang)),
    titled(m.scorers, [m.scorer, m.mean, m.interval], scorers),
  ];
  return markup`<section><h2>${m.detailsOf(name)}</h2>${[
    titled(m.causes, [m.cause, m.runs], causes),
    recordedMarkup(report, lang),
    curves,
    groups(m.byPersona, m.persona, report.byPersona, (id) => personaName(lineup, id)),
  ]}<details><summary>${htmlMessages[lang].moreTables}</summary>${rest}</details></section>\n`;
}
