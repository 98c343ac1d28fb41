import type { End, Marker } from './ends.ts';

/** How a domain's runs are read and judged. Each setting is read in one place. */
export interface Conventions {
  /** Whether text sent beside a tool call reaches the customer. With `scored` it does not, and still counts as an output. */
  textBesideCalls: 'reply' | 'unheard' | 'scored';
  /** `plain`: both sides are normalised and numbers stand alone. `substring`: lower-cased, commas dropped. */
  outputs: 'plain' | 'substring';
  markers: readonly Marker[];
  /** Whether the agent still answers after a marker or a terminal call. */
  closing: 'answer' | 'at-once';
  /** Whether a terminal call that was refused ends the run too. */
  terminal: 'if-it-succeeds' | 'always';
  /** The end that a terminal call brings. */
  terminalEnd: End;
  /** What an agent's turn with no text and no call does. */
  silentTurn: 'DEAD' | 'passes';
  /** The end of a log that simply stops. */
  unfinishedLog: 'ENDED' | 'EXHAUSTED';
  /** The default for a scenario's `maxTurns`. */
  maxTurns: number;
  /** Agent messages allowed in a live run, in each turn or in all. */
  agentMessages: { limit: number; per: 'turn' | 'run' };
  /** What ends a live run, for both sides together. A step is a message, or one message's results. */
  runLimits?: { steps: number; failedCalls: number };
  failingReference: 'error' | 'warning';
  /** `schema`: validated, unknown ones ignored. `names`: a missing or unknown one is refused, values are unchecked. */
  arguments: 'schema' | 'names';
  /** How a refusal is written for the agent: `{"error", "message"}`, or text that starts with `Error:`. */
  errors: 'json' | 'text';
  /** What it means when a log shows success for a call that this world refuses. */
  foreignLog: 'error' | 'shown';
  /** `recorded`: there is no database, every tool exists, and results are taken from the log. */
  results: 'replayed' | 'recorded';
  /** The only built-in scorers that decide the verdict here. Without it, each scorer says whether it does. */
  deciders?: readonly string[];
  /** Whether the trajectory is compared with the reference's writes when a scenario expects none. */
  trajectoryFromReference: boolean;
}

export const DEFAULT_CONVENTIONS: Conventions = {
  textBesideCalls: 'reply',
  outputs: 'plain',
  markers: ['STOP', 'TRANSFER', 'OUT-OF-SCOPE'],
  closing: 'answer',
  terminal: 'if-it-succeeds',
  terminalEnd: 'TRANSFER',
  silentTurn: 'DEAD',
  unfinishedLog: 'ENDED',
  maxTurns: 8,
  agentMessages: { limit: 20, per: 'turn' },
  failingReference: 'error',
  arguments: 'schema',
  errors: 'json',
  foreignLog: 'error',
  results: 'replayed',
  trajectoryFromReference: false,
};
