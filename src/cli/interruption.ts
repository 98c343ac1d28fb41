import type { Lang } from '../core/lang.ts';
import { cliMessages } from '../messages/cli.ts';
import { outputClosed, say } from './terminal.ts';

/** How long requests in flight may take to land. Docker and CI send SIGKILL about 10 s after SIGTERM. */
const LANDING_MS = 5000;
/** `npx` passes on a Ctrl-C that the terminal has already sent. */
const ECHO_MS = 300;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export interface Interruption {
  /** Aborts when nothing more is to be asked. */
  winddown: AbortSignal;
  /** Aborts when what has been asked is no longer awaited. */
  signal: AbortSignal;
}

/**
 * Stops a job on a signal, when its output is closed, or when one of `others` aborts. A second signal does not wait for
 * the requests in flight, and a third ends the process with nothing saved.
 */
export function interruption(lang: Lang, ...others: AbortSignal[]): Interruption {
  const [gently, atOnce] = [new AbortController(), new AbortController()];
  let firstAt: number | undefined;
  const stopSoon = (): void => {
    gently.abort();
    setTimeout(() => atOnce.abort(), LANDING_MS).unref();
  };
  const onSignal = (): void => {
    if (firstAt === undefined) {
      firstAt = Date.now();
      say(cliMessages[lang].stopping(LANDING_MS / 1000));
      stopSoon();
    } else if (Date.now() - firstAt > ECHO_MS) {
      for (const name of SIGNALS) process.off(name, onSignal);
      atOnce.abort();
    }
  };
  const when = (signal: AbortSignal, act: () => void): void =>
    signal.aborted ? act() : signal.addEventListener('abort', act);
  for (const name of SIGNALS) process.on(name, onSignal);
  when(outputClosed, stopSoon);
  for (const other of others) when(other, () => gently.abort());
  return { winddown: gently.signal, signal: atOnce.signal };
}
