import type { Lang } from '../core/lang.ts';
import { comparedParts, type RecordedTally } from '../core/report/recorded.ts';
import type { ReportRow } from '../core/report/row.ts';
import { partName, recordedMessages } from '../messages/recorded.ts';
import type { Table } from './markdown.ts';

const signOf = (holds: boolean | undefined): string => (holds === undefined ? '?' : holds ? '✓' : '✕');

/** One run's parts beside the recorded ones, as lines of text. */
export function partLines(row: ReportRow, deciders: readonly string[], lang: Lang): string[] {
  const m = recordedMessages[lang];
  const parts = comparedParts(row);
  const pairs = parts.map(({ name, ours, recorded, doubted }) =>
    m.beside(name, signOf(ours), signOf(recorded), [
      ...(deciders.includes(name) ? [] : [m.advice]),
      ...(doubted && ours !== recorded ? [m.notCompared] : []),
    ]),
  );
  return [
    ...(parts.length > 0 ? [m.partsLine(pairs)] : []),
    ...parts.filter(({ agrees }) => agrees === false).map(({ name }) => m.partDisagrees(name)),
    ...(row.recordedJudgement ? [m.judgement] : []),
  ];
}

/** Each part over many runs. With none recorded, it has only its headings. */
export function partsTable({ parts = [], judgements }: Partial<RecordedTally> = {}, lang: Lang): Required<Table> {
  const m = recordedMessages[lang];
  return {
    title: m.title,
    rows: [
      [m.part, m.heldOurs, m.heldRecorded, m.disagreements],
      ...parts.map(({ name, runs, ours, recorded, disagree, doubted }) => [
        partName(name, lang),
        `${ours}/${runs}`,
        `${recorded}/${runs}`,
        doubted ? m.notCompared : String(disagree),
      ]),
    ],
    notes: [
      ...parts.filter(({ doubted }) => doubted).map(({ name }) => m.doubted(partName(name, lang))),
      ...(judgements ? [m.judgements(judgements)] : []),
    ],
  };
}
