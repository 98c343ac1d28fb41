import type { Conventions } from '../../core/domain/conventions.ts';
import { MARKERS } from '../../core/domain/ends.ts';

const MAX_STEPS = 200;

export const TAU2_CONVENTIONS: Conventions = {
  textBesideCalls: 'scored',
  outputs: 'substring',
  markers: MARKERS,
  closing: 'at-once',
  terminal: 'if-it-succeeds',
  terminalEnd: 'STOP',
  silentTurn: 'passes',
  unfinishedLog: 'EXHAUSTED',
  // Each turn and each message takes a step, so neither of these ends a run sooner than its steps do.
  maxTurns: MAX_STEPS,
  agentMessages: { limit: MAX_STEPS, per: 'run' },
  runLimits: { steps: MAX_STEPS, failedCalls: 10 },
  failingReference: 'warning',
  arguments: 'names',
  errors: 'text',
  foreignLog: 'shown',
  results: 'replayed',
  deciders: ['reward'],
  trajectoryFromReference: true,
};
