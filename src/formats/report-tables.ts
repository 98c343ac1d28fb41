import { groupBy } from '../core/group.ts';
import type { Lang } from '../core/lang.ts';
import { buildReport, compareConfigs, type Report, type Summary, type Tally } from '../core/report/report.ts';
import type { ReportRow } from '../core/report/row.ts';
import type { Estimate } from '../core/report/statistics.ts';
import { SCORE_VALUES } from '../core/run/events.ts';
import { reportMessages } from '../messages/report.ts';
import { terms } from '../messages/terms.ts';
import { markdownTable, type Table } from './markdown.ts';

export const VALUES = SCORE_VALUES;
export const VERDICTS = ['pass', 'fail', 'error', 'unscored'] as const;

export const percent = (share: number | undefined): string =>
  share === undefined ? '–' : `${(share * 100).toFixed(1)}%`;
export const average = (mean: number | undefined): string => mean?.toFixed(1) ?? '–';
export const interval = (estimate: Estimate | undefined): string =>
  estimate ? `${percent(estimate.low)} … ${percent(estimate.high)}` : '–';

export const money = (amount: number): string => amount.toFixed(amount < 1 ? 4 : 2);

interface Spent {
  name: string;
  total: string;
  each: string;
}

/** Model time and cost, where the report has them: in all, and for the mean run. */
export function spending({ modelMs, cost, runs }: Report, lang: Lang): Spent[] {
  const m = reportMessages[lang];
  const figure = (name: string, amount: number | undefined, format: (amount: number) => string): Spent[] =>
    amount === undefined ? [] : [{ name, total: format(amount), each: m.perRun(format(amount / runs)) }];
  return [...figure(m.modelSeconds, modelMs, (ms) => (ms / 1000).toFixed(1)), ...figure(m.cost, cost, money)];
}

function tablesOf(report: Report, lang: Lang): Table[] {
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
      [first, m.mean, m.interval, ...VALUES.map((value) => t.values[value])],
      ...Object.entries(byName).map(([name, tally]) => [
        name,
        percent(tally.estimate?.mean),
        interval(tally.estimate),
        ...VALUES.map((value) => String(tally[value])),
      ]),
    ],
  });
  const groups = (title: string, first: string, list: Report['byTag']): Table => ({
    title,
    rows: [[first, ...summaryHeading], ...list.map((group) => [group.name, ...summary(group)])],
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
        m.trialsLeftOut(verdicts.error, verdicts.unscored),
        ...(report.unjudged > 0 ? [m.unjudgedLeftOut(report.unjudged)] : []),
        ...(recorded ? [m.recorded(recorded.agree, recorded.total)] : []),
      ],
    },
    tallies(m.scorers, m.scorer, report.scorers),
    {
      title: m.reliability,
      rows: [
        ['k', 'pass^k', 'pass@k', m.scenariosLeftOut],
        ...report.passHatK.map((all, index) => [
          String(index + 1),
          all.toFixed(3),
          report.passAtK[index]!.toFixed(3),
          String(report.scenariosLeftOut[index]),
        ]),
      ],
    },
    tallies(m.modes, m.mode, report.modes),
    groups(m.byPersona, m.persona, report.byPersona),
    groups(m.byTag, m.tag, report.byTag),
    {
      title: m.causes,
      rows: [
        [m.cause, m.tool, m.field, m.runs],
        ...report.causes.map(({ kind, tool, field, runs }) => [m.kinds[kind], tool ?? '', field ?? '', String(runs)]),
      ],
    },
  ];
  return tables.filter(({ rows }) => rows.length > 1);
}

/** The tables of each configuration, then each later one against the first. */
function tablesOfConfigs(rows: readonly ReportRow[], lang: Lang): Table[] {
  const m = reportMessages[lang];
  const configs = [...groupBy(rows, (row) => row.config)];
  const [first, ...later] = configs;
  if (!first || later.length === 0) return tablesOf(buildReport(rows), lang);
  return [
    ...configs.flatMap(([name, own]) =>
      tablesOf(buildReport(own), lang).map((table) => ({ ...table, title: `${name}: ${table.title}` })),
    ),
    ...later.map(([name, own]) => {
      const { shared, fixed, broke, difference } = compareConfigs(first[1], own);
      return {
        title: m.comparison(first[0], name),
        rows: [
          [m.shared, m.fixed, m.broke, m.difference, m.interval],
          [String(shared), String(fixed.length), String(broke.length), percent(difference?.mean), interval(difference)],
        ],
      };
    }),
  ];
}

/** `planned` is how many runs there should be. The first table says so when fewer have ended. */
export function reportTables(rows: readonly ReportRow[], lang: Lang, planned = rows.length): Table[] {
  const tables = tablesOfConfigs(rows, lang);
  const ended = rows.filter(({ end }) => end).length;
  if (ended < planned) tables[0]?.notes?.unshift(reportMessages[lang].unfinished(ended, planned));
  return tables;
}

export function reportAsMarkdown(rows: readonly ReportRow[], lang: Lang, planned?: number): string {
  return `${reportTables(rows, lang, planned).map(markdownTable).join('\n\n')}\n`;
}
