import { cpus } from 'node:os';
import { bulk } from './bulk.ts';
import { growth } from './growth.ts';
import { interactions } from './interactions.ts';
import { links } from './links.ts';
import { missed } from './measure.ts';
import { ownAgent } from './own-agent.ts';
import { scripts } from './scripts.ts';
import { startUp } from './start-up.ts';
import { steps } from './steps.ts';
import { suite } from './suite.ts';
import { tau } from './tau.ts';
import { tau2 } from './tau2.ts';

const PARTS = {
  steps,
  scripts,
  links,
  'start-up': startUp,
  suite,
  'own-agent': ownAgent,
  tau,
  tau2,
  bulk,
  growth,
  interactions,
};
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are: ${Object.keys(PARTS).join(', ')}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await part();
}
console.log(missed.length > 0 ? `\nMissed: ${missed.join('; ')}` : '\nEvery target was met.');
process.exitCode = missed.length > 0 ? 1 : 0;
