import { localize, type Lang, type Localized } from '../core/lang.ts';
import { comparedParts } from '../core/report/recorded.ts';
import { agreesWithRecord, type ReportRow } from '../core/report/row.ts';
import type { Finding, Score } from '../core/scorers/score.ts';
import { partLines } from '../formats/recorded-parts.ts';
import { cliMessages } from '../messages/cli.ts';
import { findingText } from '../messages/findings.ts';
import { oneLine } from '../messages/quote.ts';
import { replayNotes } from '../messages/replay-notes.ts';
import { terms } from '../messages/terms.ts';
import type { Scored } from '../suites/play.ts';

const FINDINGS_SHOWN = 3;
const QUOTE_SHOWN = 200;
const SIGNS = { pass: '✓', fail: '✕', error: '!', unscored: '–' };

export function headingOf({ result }: Scored, row: ReportRow, lang: Lang): string {
  const heading = [
    `${SIGNS[row.verdict]} ${oneLine(row.id)}#${row.trial}`,
    terms[lang].verdicts[row.verdict],
    row.end,
    terms[lang].turns(row.turns),
    row.hash,
    row.verdict === 'pass' && result.unchecked.length > 0 && cliMessages[lang].notChecked(result.unchecked.length),
  ];
  return heading.filter(Boolean).join('  ');
}

/** What there is to say of a run beyond its verdict, a sentence each. */
export function detailsOf({ run, result, contextWarning }: Scored, row: ReportRow, lang: Lang): string[] {
  const m = cliMessages[lang];
  const { causes, mismatches, late, hash, scores } = result;
  const withQuote = (finding: Finding): string =>
    findingText(finding, lang) + (finding.quote ? `\n      > ${oneLine(finding.quote, QUOTE_SHOWN)}` : '');
  const reasons = [...new Set(causes.map(withQuote))];
  return [
    ...reasons.slice(0, FINDINGS_SHOWN),
    reasons.length > FINDINGS_SHOWN && m.more(reasons.length - FINDINGS_SHOWN),
    ...Object.values(scores)
      .flatMap(({ warnings = [] }) => warnings)
      .map((finding) => `${m.warning}: ${findingText(finding, lang)}`),
    contextWarning && `${m.warning}: ${m.contextFilling(contextWarning.tokens, contextWarning.window)}`,
    mismatches > 0 && replayNotes[lang].mismatches(mismatches),
    late > 0 && replayNotes[lang].late(late),
    ...partLines(row, result.deciders, lang),
    agreesWithRecord(row) === false && m.disagrees(run.recordedReward!),
    run.claimedHash !== undefined &&
      run.claimedHash !== hash &&
      replayNotes[lang].notVerified(oneLine(run.claimedHash)),
  ].filter((line) => typeof line === 'string');
}

export function resultAsJson(
  { run, result, contextWarning }: Scored,
  row: ReportRow,
  lang: Lang,
  link?: string,
): object {
  const { end, turns, hash, verdict, judging, mismatches, late, modes } = result;
  const inWords = (findings: Score['findings']): object[] =>
    findings.map((finding) => ({ ...finding, message: findingText(finding, lang) }));
  const inLanguage = (entry: { rule: Localized }): object => ({
    ...entry,
    rule: localize(entry.rule, lang),
  });
  const scores = Object.entries(result.scores).map(([name, { value, explanation, findings, warnings, answers }]) => [
    name,
    {
      value,
      explanation,
      findings: inWords(findings),
      warnings: warnings && inWords(warnings),
      answers: answers?.map(inLanguage),
    },
  ]);
  const { config, recordedReward, claimedHash } = run;
  const verified = claimedHash === undefined ? undefined : claimedHash === hash;
  const head = {
    id: run.scenario.id,
    trial: run.trial ?? 0,
    config,
    end: end ?? null,
    turns,
    hash: hash ?? null,
    verdict,
    judging,
    unchecked: result.unchecked.map(inLanguage),
    mismatches,
    late,
  };
  const recorded = {
    recordedReward,
    agrees: agreesWithRecord(row),
    parts:
      row.recordedParts &&
      comparedParts(row).map((part) => ({ ...part, decides: result.deciders.includes(part.name) })),
    recordedJudgement: row.recordedJudgement,
  };
  return { ...head, ...recorded, verified, contextWarning, scores: Object.fromEntries(scores), modes, link };
}
