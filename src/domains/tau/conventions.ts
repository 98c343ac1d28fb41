import type { Conventions } from '../../core/domain/conventions.ts';

const MAX_AGENT_MESSAGES = 30;

export const TAU_CONVENTIONS: Conventions = {
  textBesideCalls: 'unheard',
  outputs: 'substring',
  markers: ['STOP'],
  closing: 'at-once',
  terminal: 'always',
  terminalEnd: 'TRANSFER',
  silentTurn: 'passes',
  unfinishedLog: 'EXHAUSTED',
  // A turn takes at least one agent message, so this never ends a run sooner than the limit below.
  maxTurns: MAX_AGENT_MESSAGES,
  agentMessages: { limit: MAX_AGENT_MESSAGES, per: 'run' },
  failingReference: 'warning',
  arguments: 'names',
  errors: 'text',
  foreignLog: 'shown',
  results: 'replayed',
  deciders: ['reward'],
  trajectoryFromReference: true,
};
