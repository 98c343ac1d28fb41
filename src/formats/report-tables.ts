import type { Lang } from '../core/lang.ts';
import { answerOf } from '../core/report/answer.ts';
import {
  buildReport,
  compareConfigs,
  type Overview,
  type Report,
  type Summary,
  type Tally,
} from '../core/report/report.ts';
import type { ReportRow } from '../core/report/row.ts';
import { SCORE_VALUES } from '../core/run/events.ts';
import { answerMessages } from '../messages/answer.ts';
import { causeText } from '../messages/plain.ts';
import { oneLine } from '../messages/quote.ts';
import { reportMessages } from '../messages/report.ts';
import { tagName } from '../messages/tags.ts';
import { terms } from '../messages/terms.ts';
import { NO_LINEUP, personaName, promptsOf, type Lineup } from '../suites/lineup.ts';
import { agentReports } from './agent-reports.ts';
import { average, interval, money, percent } from './figures.ts';
import { escapeMarkdown, markdownTable, type Table } from './markdown.ts';
import { promptDiff } from './prompt-diff.ts';
import { partsTable } from './recorded-parts.ts';
import { answerText } from './report-answer.ts';

export const VALUES = SCORE_VALUES;
export const VERDICTS = ['pass', 'fail', 'error', 'unscored'] as const;

interface Spent {
  name: string;
  total: string;
  each: string;
}

/** Model time and cost, where the report has them: in all, and for the mean run. */
export function spending({ modelMs, cost, runs }: Overview, lang: Lang): Spent[] {
  const m = reportMessages[lang];
  const figure = (name: string, amount: number | undefined, format: (amount: number) => string): Spent[] =>
    amount === undefined ? [] : [{ name, total: format(amount), each: m.perRun(format(amount / runs)) }];
  return [...figure(m.modelSeconds, modelMs, (ms) => (ms / 1000).toFixed(1)), ...figure(m.cost, cost, money)];
}

/** An agent's cost and then its time, each as a total and a second line. With no prices, the cost is in tokens. */
export function agentSpending(
  { usage, cost, modelMs, runs }: Overview,
  lang: Lang,
): [total: string, detail?: string][] {
  const m = reportMessages[lang];
  const tokens = usage.input + usage.output;
  const seconds = (ms: number): string => m.seconds((ms / 1000).toFixed(1));
  const spent: [string, string] =
    cost === undefined ? [m.tokenCount(tokens), m.noPrices] : [money(cost), m.perRun(money(cost / runs))];
  return [tokens > 0 ? spent : [m.noModel], modelMs ? [seconds(modelMs), m.perRun(seconds(modelMs / runs))] : ['–']];
}

/** A cause as the sentence of its first run, and then its kind and where it lies. */
export function causeWords(cause: Report['causes'][number], lang: Lang): { words: string; where: string } {
  const m = reportMessages[lang];
  const { kind, tool, field, example, runs } = cause;
  const place = [tool, field].filter(Boolean);
  if (!example) return { words: m.kinds[kind], where: place.join(' · ') };
  const words = causeText({ ...example, opinion: undefined }, lang);
  // A sentence has the values of its run, but a criterion is the same in all.
  const varies = kind !== 'criterion_unmet' && runs > 1;
  return { words: varies ? m.suchAs(words) : words, where: [m.kinds[kind], ...place].join(' · ') };
}

/** A caution for costs that put one price on several models. */
export function priceNote(rows: readonly ReportRow[], { agents }: Lineup, lang: Lang): string | undefined {
  const models = new Set([...agents.values()].flatMap(({ player }) => (player.kind === 'model' ? [player.name] : [])));
  return models.size > 1 && rows.some(({ cost }) => cost) ? reportMessages[lang].onePrice : undefined;
}

function promptNotes(baseline: string, name: string, lineup: Lineup, lang: Lang): string[] {
  const m = reportMessages[lang];
  const prompts = promptsOf(lineup, baseline, name);
  if (!prompts) return [];
  const parts = promptDiff(...prompts).map(({ kind, text }) =>
    kind === 'same' ? text : kind === 'added' ? `{+${text}+}` : `[-${text}-]`,
  );
  if (parts.length === 0) return [m.samePrompt];
  return [`${m.promptChanges} (${m.diffSigns(baseline, name)})`, parts.join('')].map((note) => oneLine(note));
}

interface Players {
  /** The agents' names, in order. The first is the baseline. */
  configs?: readonly string[];
  lineup?: Lineup;
}

function tablesOf(report: Report, lineup: Lineup, lang: Lang): Table[] {
  const m = reportMessages[lang];
  const t = terms[lang];
  const summaryHeading = [
    m.runs,
    ...VERDICTS.map((verdict) => t.verdicts[verdict]),
    m.passRate,
    m.interval,
    m.meanTurns,
    ...(report.unjudged > 0 ? [m.unjudged, m.passRateWithoutJudge] : []),
  ];
  const summary = ({ runs, verdicts, passRate, meanTurns, unjudged, passRateWithoutJudge }: Summary): string[] => [
    String(runs),
    ...VERDICTS.map((verdict) => String(verdicts[verdict])),
    percent(passRate?.mean),
    interval(passRate),
    average(meanTurns),
    ...(report.unjudged > 0 ? [String(unjudged), percent(passRateWithoutJudge?.mean)] : []),
  ];
  const tallies = (title: string, first: string, byName: Record<string, Tally>): Table => ({
    title,
    rows: [
      [first, m.mean, m.interval, ...VALUES.map((value) => m.values[value])],
      ...Object.entries(byName).map(([name, tally]) => [
        name,
        percent(tally.estimate?.mean),
        interval(tally.estimate),
        ...VALUES.map((value) => String(tally[value])),
      ]),
    ],
  });
  const groups = (title: string, first: string, list: Report['byTag'], nameOf: (id: string) => string): Table => ({
    title,
    rows: [[first, ...summaryHeading], ...list.map((group) => [nameOf(group.name), ...summary(group)])],
  });
  const { verdicts, recorded, usage } = report;
  const spent = spending(report, lang);
  const tables: Table[] = [
    {
      title: m.title,
      rows: [
        [m.scenarios, ...summaryHeading, m.tokens, ...spent.map(({ name }) => name)],
        [
          String(report.scenarios),
          ...summary(report),
          `${usage.input} / ${usage.output}`,
          ...spent.map(({ total, each }) => `${total} (${each})`),
        ],
      ],
      notes: [
        m.rangeNote,
        m.trialsLeftOut(verdicts.error, verdicts.unscored),
        ...(report.unjudged > 0 ? [m.unjudgedLeftOut(report.unjudged)] : []),
        ...(recorded ? [m.recorded(recorded.agree, recorded.total)] : []),
      ],
    },
    partsTable(recorded, lang),
    tallies(m.scorers, m.scorer, report.scorers),
    {
      title: m.reliability,
      rows: [
        [m.triesHeading, `${m.everyTime} (pass^k)`, `${m.atLeastOnce} (pass@k)`, m.scenariosLeftOut],
        ...report.passHatK.map((all, index) => [
          String(index + 1),
          all.toFixed(3),
          report.passAtK[index]!.toFixed(3),
          String(report.scenariosLeftOut[index]),
        ]),
      ],
    },
    tallies(m.modes, m.mode, report.modes),
    groups(m.byPersona, m.persona, report.byPersona, (id) => personaName(lineup, id)),
    groups(m.byTag, m.tag, report.byTag, (tag) => tagName(tag, lang)),
    {
      title: m.causes,
      rows: [
        [m.cause, m.tool, m.field, m.runs, m.example],
        ...report.causes.map((cause) => [
          m.kinds[cause.kind],
          cause.tool ?? '',
          cause.field ?? '',
          String(cause.runs),
          cause.example ? causeText(cause.example, lang).replaceAll('`', '') : '',
        ]),
      ],
    },
  ];
  return tables.filter(({ rows }) => rows.length > 1);
}

/** The agents side by side, each later one against the first, and then the tables of each. */
async function tablesOfAgents(
  rows: readonly ReportRow[],
  lang: Lang,
  { configs, lineup = NO_LINEUP }: Players,
): Promise<Table[]> {
  const m = reportMessages[lang];
  const agents = await agentReports(rows, configs);
  const [first, ...later] = agents;
  if (!first || later.length === 0) return tablesOf(first?.report ?? buildReport([]), lineup, lang);
  return [
    {
      title: m.agents,
      rows: [
        [terms[lang].agent, m.passRate, m.interval, m.runs, m.cost, m.time],
        ...agents.map(({ name, report }) => [
          name,
          percent(report.passRate?.mean),
          interval(report.passRate),
          String(report.runs),
          ...agentSpending(report, lang).map(([total]) => total),
        ]),
      ],
      notes: [priceNote(rows, lineup, lang) ?? []].flat(),
    },
    ...later.map(({ name, rows: own }) => {
      const { shared, fixed, broke, difference, leaning } = compareConfigs(first.rows, own, later.length);
      return {
        title: m.comparison(first.name, name),
        rows: [
          [m.shared, m.fixed, m.broke, m.difference, m.interval, m.conclusion],
          [
            String(shared),
            String(fixed.length),
            String(broke.length),
            percent(difference?.mean),
            interval(difference),
            leaning ? answerMessages[lang].leanings[leaning] : '–',
          ],
        ],
        notes: [m.leaningsNote, ...promptNotes(first.name, name, lineup, lang)],
      };
    }),
    ...agents.flatMap(({ name, report }) =>
      tablesOf(report, lineup, lang).map((table) => ({ ...table, title: `${name}: ${table.title}` })),
    ),
  ];
}

/** `planned` is how many runs there should be. The first table says so when fewer have ended. */
export async function reportTables(
  rows: readonly ReportRow[],
  lang: Lang,
  planned = rows.length,
  players: Players = {},
): Promise<Table[]> {
  const tables = await tablesOfAgents(rows, lang, players);
  const ended = rows.filter(({ end }) => end).length;
  if (ended < planned) tables[0]?.notes?.unshift(reportMessages[lang].unfinished(ended, planned));
  return tables;
}

export async function reportAsMarkdown(
  rows: readonly ReportRow[],
  lang: Lang,
  planned?: number,
  players: Players = {},
): Promise<string> {
  const tables = await reportTables(rows, lang, planned, players);
  const answer = escapeMarkdown(oneLine(answerText(answerOf(rows, players.configs, planned), lang)));
  return `${[answer, ...tables.map(markdownTable)].join('\n\n')}\n`;
}
