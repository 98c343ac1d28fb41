import lzString from 'lz-string';
import type { Engine } from '../src/core/engine/engine.ts';
import type { Run } from '../src/core/run/events.ts';
import { runLink } from '../src/formats/link.ts';
import { toTranscript } from '../src/formats/openai-messages.ts';
import { threadEngine } from '../src/library/engine.ts';
import { importPath } from '../src/library/import-path.ts';
import { cli, scratchFile } from './inputs.ts';
import { figure, median } from './measure.ts';

export async function readRuns(engine: Engine, file: string): Promise<Run[]> {
  const context = {
    resolveDomain: (name: string) => name,
    describe: engine.describe.bind(engine),
    knownScenarios: () => [],
  };
  return (await importPath(file, context)).runs;
}

/** The median lengths of whole links, and of lz-string over the same runs' OpenAI messages, with the prompt and without. */
export async function linkLengths(
  engine: Engine,
  runs: Run[],
): Promise<{ ours: number; lz: number; noPrompt: number }> {
  const [ours, lz, noPrompt]: number[][] = [[], [], []];
  const lzLength = (messages: object[]): number =>
    lzString.compressToEncodedURIComponent(JSON.stringify(messages)).length;
  for (const run of runs) {
    const replayed = await engine.view(run).finally(() => engine.close(run.id));
    const { messages } = toTranscript(replayed) as { messages: { role: string }[] };
    ours!.push(runLink('http://127.0.0.1:4173/', replayed, replayed.view.hash).length);
    lz!.push(lzLength(messages));
    noPrompt!.push(lzLength(messages.filter(({ role }) => role !== 'system')));
  }
  return { ours: median(ours!), lz: median(lz!), noPrompt: median(noPrompt!) };
}

export async function links(): Promise<void> {
  const engine = threadEngine();
  for (const lang of ['en', 'zh']) {
    const file = scratchFile(`careful.${lang}.jsonl`, '');
    await cli('run', '--lang', lang, '--out', file);
    const { ours, lz } = await linkLengths(engine, await readRuns(engine, file));
    figure(
      `link of a built-in run (${lang})`,
      ours,
      ' characters',
      { atMost: 1200 },
      `lz-string over its transcript: ${lz}`,
    );
  }
  engine.dispose();
}
