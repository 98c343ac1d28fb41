import { groupBy } from '../core/group.ts';
import type { ReportRow } from '../core/report/row.ts';
import { sum } from '../core/sum.ts';
import { escapeControls } from '../messages/quote.ts';

export interface JunitCase extends Pick<ReportRow, 'id' | 'title' | 'trial' | 'config' | 'verdict'> {
  /** The sentences that say why it did not pass, and a link to the run. */
  details: string[];
  /** How long it took. */
  ms?: number;
}

const escapeXml = (text: string): string =>
  escapeControls(text)
    .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '')
    .replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const ELEMENTS = { fail: 'failure', error: 'error', unscored: 'skipped' };

const timeOf = (cases: readonly JunitCase[]): string =>
  `time="${(sum(cases.map(({ ms }) => ms ?? 0)) / 1000).toFixed(3)}"`;

function testCase(entry: JunitCase): string {
  const { id, title, trial, config, verdict, details } = entry;
  const name = escapeXml(`${id}${title ? ` ${title}` : ''} (trial ${trial})`);
  const element = verdict === 'pass' ? undefined : ELEMENTS[verdict];
  const body = element
    ? `<${element} message="${escapeXml(details[0] ?? verdict)}">${escapeXml(details.join('\n'))}</${element}>`
    : '';
  return `    <testcase classname="${escapeXml(config)}" name="${name}" ${timeOf([entry])}>${body}</testcase>\n`;
}

export function asJunit(cases: readonly JunitCase[]): string {
  const counts = (list: readonly JunitCase[]): string => {
    const having = (verdict: string): number => list.filter((entry) => entry.verdict === verdict).length;
    return `tests="${list.length}" failures="${having('fail')}" errors="${having('error')}" skipped="${having('unscored')}" ${timeOf(list)}`;
  };
  const suites = [...groupBy(cases, ({ config }) => config)].map(
    ([config, list]) =>
      `  <testsuite name="${escapeXml(config)}" ${counts(list)}>\n${list.map(testCase).join('')}  </testsuite>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="rehearsal" ${counts(cases)}>\n${suites.join('')}</testsuites>\n`;
}
