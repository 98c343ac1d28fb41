import { expose } from 'comlink';
import { toBase64 } from '../../../core/base64.ts';
import type { Run } from '../../../core/run/events.ts';
import { importFile, type ImportContext, type Imported } from '../../../formats/import.ts';
import { contentHash } from './content-hash.ts';
import { links } from './links.ts';
import './problem-transfer.ts';

/** Runs cross in small batches: one large message would hold the page up while it is copied. */
const BATCH = 50;
let runs: Run[] = [];

const background = {
  async read(
    name: string,
    content: Blob,
    asks: Omit<ImportContext, 'openScenario'>,
    openScenario: ImportContext['openScenario'],
  ): Promise<Omit<Imported, 'runs' | 'scenarioRecords'>> {
    const once = <Input, Output>(ask: (input: Input) => Output): ((input: Input) => Output) => {
      const answers = new Map<Input, Output>();
      return (input) => answers.get(input) ?? answers.set(input, ask(input)).get(input)!;
    };
    const {
      runs: found,
      scenarioRecords,
      ...rest
    } = await importFile(name, new Uint8Array(await content.arrayBuffer()), {
      resolveDomain: once((domain) => asks.resolveDomain(domain)),
      describe: once((domain) => asks.describe(domain)),
      knownScenarios: () => asks.knownScenarios(),
      openScenario,
    });
    runs = found.reverse();
    return rest;
  },

  takeRuns: (): Run[] => runs.splice(-BATCH).reverse(),
  base64Of: async (content: Blob): Promise<string> => toBase64(new Uint8Array(await content.arrayBuffer())),
  contentHash,
  ...links,
};

export type Background = typeof background;
expose(background);
