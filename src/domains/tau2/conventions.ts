import type { Conventions } from '../../core/domain/conventions.ts';
import { MARKERS } from '../../core/domain/ends.ts';
import { TAU_CONVENTIONS } from '../tau/conventions.ts';

const MAX_STEPS = 200;

export const TAU2_CONVENTIONS: Conventions = {
  ...TAU_CONVENTIONS,
  textBesideCalls: 'scored',
  markers: MARKERS,
  terminal: 'if-it-succeeds',
  terminalEnd: 'STOP',
  // Each turn and each message takes a step, so neither of these ends a run sooner than its steps do.
  maxTurns: MAX_STEPS,
  agentMessages: { limit: MAX_STEPS, per: 'run' },
  runLimits: { steps: MAX_STEPS, failedCalls: 10 },
};
