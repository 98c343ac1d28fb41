import { own } from '../../../core/json.ts';
import type { Lang } from '../../../core/lang.ts';
import { comparedParts } from '../../../core/report/recorded.ts';
import { byScenario, compareConfigs, overlapCell, passPoints, type OverlapCell } from '../../../core/report/report.ts';
import { agreesWithRecord, causeKey, type ReportRow } from '../../../core/report/row.ts';
import type { Mode } from '../../../core/scenario/scenario.ts';
import { valueNamed, type FindingKind, type ScoreValue, type Verdict } from '../../../core/scorers/score.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { partName, recordedMessages } from '../../../messages/recorded.ts';
import { reportMessages } from '../../../messages/report.ts';
import { tagName } from '../../../messages/tags.ts';
import { terms } from '../../../messages/terms.ts';
import { personaName, type Lineup } from '../../../suites/lineup.ts';
import { scenarioLabel } from '../../base/ui/format.ts';

/** The part of a report that is on show. */
export interface Scope {
  lang: Lang;
  /** The chosen agent's runs. */
  rows: readonly ReportRow[];
  baseline: readonly ReportRow[];
  candidate: readonly ReportRow[];
  /** Every agent's runs, by its name. */
  agents: ReadonlyMap<string, readonly ReportRow[]>;
  lineup: Lineup;
}

export interface RunListing {
  title: string;
  rows: readonly ReportRow[];
  /** The key of the cause that the runs are listed for. */
  cause?: string;
}

const listing = (title: string, rows: readonly ReportRow[], test: (row: ReportRow) => unknown): RunListing => ({
  title,
  rows: rows.filter(test),
});

const verdictText = (verdict: string, lang: Lang): string => own(terms[lang].verdicts, verdict) ?? verdict;

/** Without a value, the runs that count towards the mean. */
function withValue({ rows, lang }: Scope, name: string, value: string, of: (row: ReportRow) => ScoreValue): RunListing {
  const values = value ? [value] : ['C', 'P', 'I'];
  const title = value ? `${name}: ${own(reportMessages[lang].values, value) ?? value}` : name;
  return listing(title, rows, (row) => values.includes(of(row)));
}

function inGroup({ rows, lang }: Scope, name: string, verdict: string, isIn: (row: ReportRow) => boolean): RunListing {
  const title = verdict ? `${name}: ${verdictText(verdict, lang)}` : name;
  return listing(title, rows, (row) => isIn(row) && (!verdict || row.verdict === verdict));
}

/** The candidate's runs that make a scenario count as fixed, or as broken. */
function changed({ baseline, candidate, lang }: Scope, how: 'fixed' | 'broke', verdict: Verdict): RunListing {
  const keys = new Set(compareConfigs(baseline, candidate)[how]);
  const title = suitesMessages[lang].changedScenarios[how](keys.size);
  return listing(title, candidate, (row) => keys.has(row.scenarioKey) && row.verdict === verdict);
}

/** Both agents' runs of some scenarios, each scenario's together. */
function ofBoth({ baseline, candidate }: Scope, title: string, keys: Iterable<string>): RunListing {
  const trials = byScenario([...new Set([...baseline, ...candidate])]);
  return { title, rows: [...keys].flatMap((key) => trials.get(key)!) };
}

export function overlapLabels(first: string, second: string, lang: Lang): Record<OverlapCell, string> {
  const { both, only, neither, uncounted } = suitesMessages[lang];
  return { both, first: only(first), second: only(second), neither, uncounted };
}

/** The runs behind each kind of number. A list is named by its kind and these arguments, which come from the address. */
const LISTS = {
  all: ({ rows, lang }: Scope) => ({ title: reportMessages[lang].runs, rows }),
  rated: ({ rows, lang }: Scope) => listing(reportMessages[lang].passRate, rows, (row) => passPoints([row]).length),
  verdict: ({ rows, lang }: Scope, verdict = '') =>
    listing(verdictText(verdict, lang), rows, (row) => row.verdict === verdict),
  unjudged: ({ rows, lang }: Scope) => listing(reportMessages[lang].unjudged, rows, (row) => row.unjudged),
  withoutJudge: ({ rows, lang }: Scope) =>
    listing(reportMessages[lang].passRateWithoutJudge, rows, (row) =>
      ['pass', 'fail'].includes(row.verdictWithoutJudge),
    ),
  /** In the reward, or in one part of it. */
  disagreeing: ({ rows, lang }: Scope, part = '') =>
    part
      ? listing(`${partName(part, lang)}: ${recordedMessages[lang].disagreements}`, rows, (row) =>
          comparedParts(row).some(({ name, agrees }) => name === part && agrees === false),
        )
      : listing(suitesMessages[lang].disagreeing, rows, (row) => agreesWithRecord(row) === false),
  scorer: (scope: Scope, name = '', value = '') => withValue(scope, name, value, (row) => valueNamed(row.values, name)),
  mode: (scope: Scope, name = '', value = '') => withValue(scope, name, value, (row) => row.modes[name as Mode]),
  persona: (scope: Scope, name = '', verdict = '') =>
    inGroup(scope, personaName(scope.lineup, name), verdict, (row) => row.persona === name),
  tag: (scope: Scope, name = '', verdict = '') =>
    inGroup(scope, tagName(name, scope.lang), verdict, (row) => row.tags.includes(name)),
  cause: ({ rows, lang }: Scope, kind = '', tool = '', field = '') => {
    const cause = causeKey({ kind: kind as FindingKind, tool, field });
    const title = [own(reportMessages[lang].kinds, kind) ?? kind, tool, field].filter(Boolean).join(' · ');
    return { ...listing(title, rows, (row) => row.causes.includes(cause)), cause };
  },
  agent: ({ agents }: Scope, name = '') => ({ title: name, rows: agents.get(name) ?? [] }),
  scenario: ({ rows, agents }: Scope, key = '', agent?: string) => {
    const trials = (agent === undefined ? rows : (agents.get(agent) ?? [])).filter((row) => row.scenarioKey === key);
    return { title: trials[0] ? scenarioLabel(trials[0]) : key, rows: trials };
  },
  /** The scenarios that have at least `k` trials. */
  trials: ({ rows }: Scope, figure = '', k = '') => ({
    title: figure + k,
    rows: [...byScenario(rows).values()].filter((trials) => passPoints(trials).length >= Number(k)).flat(),
  }),
  overlap: ({ rows, lang }: Scope, first = '', second = '', cell = '') =>
    listing(
      own(overlapLabels(first, second, lang), cell) ?? cell,
      rows,
      (row) => overlapCell(row, first, second) === cell,
    ),
  fixed: (scope: Scope) => changed(scope, 'fixed', 'pass'),
  broke: (scope: Scope) => changed(scope, 'broke', 'fail'),
  shared: (scope: Scope) => {
    const [before, after] = [scope.baseline, scope.candidate].map(
      (rows) => new Set(rows.filter((row) => passPoints([row]).length).map((row) => row.scenarioKey)),
    );
    return ofBoth(
      scope,
      reportMessages[scope.lang].shared,
      [...after!].filter((key) => before!.has(key)),
    );
  },
  difference: (scope: Scope) => {
    const { fixed, broke } = compareConfigs(scope.baseline, scope.candidate);
    return ofBoth(scope, reportMessages[scope.lang].difference, [...broke, ...fixed]);
  },
} satisfies Record<string, (scope: Scope, ...names: string[]) => RunListing>;

/** For example `['verdict', 'fail']` or `['scorer', 'includes', 'I']`. */
export type ListName = [kind: keyof typeof LISTS, ...names: string[]];

/** A list's name as one value of the address. A dot parts its names, so one within a name is escaped. */
export const formatListName = (name: ListName): string =>
  name.map((part) => part.replaceAll('~', '~0').replaceAll('.', '~1')).join('.');

/** The runs that an address names, if it names a kind of list. */
export function listNamed(text: string, scope: Scope): RunListing | undefined {
  const [kind, ...names] = text.split('.').map((part) => part.replaceAll('~1', '.').replaceAll('~0', '~'));
  return own<(scope: Scope, ...names: string[]) => RunListing>(LISTS, kind!)?.(scope, ...names);
}
