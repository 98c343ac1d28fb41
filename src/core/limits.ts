/** Past one of these, the answer is a quick refusal that names it. */
export const LIMITS = {
  fileBytes: 200 * 1024 * 1024,
  jsonDepth: 100,
  linkBytes: 20 * 1024 * 1024,
  /** In characters. Chromium opens no longer address. */
  linkLength: 2 * 1024 * 1024,
  messages: 5000,
  /** A run's messages, with room for its end, its scores and changes of settings. */
  events: 5020,
  callsAtOnce: 1000,
  requestBytes: 10_000_000,
  callMs: 5000,
  /** A call gets its time once more for each so many rows of its domain. */
  rowsPerCallTime: 200_000,
  /** How long a program's agent may go without a call or a reply, unless it is given a time of its own. */
  agentSeconds: 120,
  seedMs: 30_000,
  /** A script's jumps and calls. Unlike seconds, they are the same on every machine. */
  scriptSteps: 20_000_000,
  scriptBytes: 64 * 1024 * 1024,
  scriptRows: 100_000,
  /** In characters. */
  scriptResult: 1_000_000,
  resultRows: 1000,
  noteLength: 1000,
  regexSize: 2000,
} as const;
