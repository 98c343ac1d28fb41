import { checksFor } from '../../core/domain/checks.ts';
import type { Engine } from '../../core/engine/engine.ts';
import type { Lang } from '../../core/lang.ts';
import type { ReportRow } from '../../core/report/row.ts';
import { causesOf } from '../../core/view/causes.ts';
import { causeText } from '../../messages/plain.ts';
import { htmlMessages } from '../../messages/html-report.ts';
import { inParallel } from '../../suites/in-parallel.ts';
import type { RunOf } from '../../suites/lineup.ts';
import { conversationMarkup } from './conversation.ts';
import { markup, sentence, type Markup } from './markup.ts';

export interface RunSource {
  engine: Engine;
  runOf: RunOf;
}

async function replayed(row: ReportRow, { engine, runOf }: RunSource, lang: Lang): Promise<Markup> {
  const stored = await runOf(row);
  if (!stored) return markup`<p>${htmlMessages[lang].runGone}</p>`;
  // It is replayed as a copy, apart from a run of that id that is open.
  const run = { ...stored, id: `html.${stored.id}` };
  try {
    const replay = await engine.replay(run);
    const { result } = await engine.score(replay.run);
    const checks = checksFor(await engine.describe(run.domain, run.oldArithmetic), run.scenario);
    return conversationMarkup(
      replay,
      causesOf(result, checks).map(({ lead }) => lead),
      lang,
    );
  } finally {
    engine.close(run.id);
  }
}

/** One agent's failed trials of one scenario, folded under its title. Trials that went word for word alike are shown once. */
export async function failuresMarkup(
  failed: readonly ReportRow[],
  source: RunSource,
  { lang, anchor, open }: { lang: Lang; anchor: string; open: boolean },
): Promise<Markup> {
  const m = htmlMessages[lang];
  const conversations: Markup[] = [];
  await inParallel(
    failed,
    source.engine.lanes,
    async (row, index) => (conversations[index] = await replayed(row, source, lang)),
  );
  const distinct = new Map<string, { conversation: Markup; trials: number[] }>();
  conversations.forEach((conversation, index) => {
    if (!distinct.has(conversation.source)) distinct.set(conversation.source, { conversation, trials: [] });
    distinct.get(conversation.source)!.trials.push(failed[index]!.trial);
  });
  const { id, title, finding } = failed[0]!;
  const reason = finding && [' · ', sentence(causeText(finding, lang))];
  const bodies = [...distinct.values()].map(({ conversation, trials }, index) =>
    index === 0
      ? markup`<small>${m.trials(trials)}</small>${conversation}`
      : markup`<details><summary>${m.trials(trials)}</summary>${conversation}</details>`,
  );
  return markup`<details${open && markup` open`}><summary id="${anchor}"><strong>${title ?? id}</strong><small>${id} · ${m.failedRuns(failed.length)}${reason}</small></summary>${bodies}</details>\n`;
}
