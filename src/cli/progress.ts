import type { Lang } from '../core/lang.ts';
import type { Activity } from '../core/run/players.ts';
import { cliMessages } from '../messages/cli.ts';
import { problemText } from '../messages/problems.ts';
import { say, showStatus } from './terminal.ts';

const REDRAW_MS = 200;
/** Every run under way meets the same outage, and one line in this time tells of them all. */
const RETELL_MS = 20_000;

/** Tells how a job is going: a status line in a terminal, and anywhere a line while it waits for a provider. */
export class Progress {
  done: number;
  tokens: number;
  private readonly lang: Lang;
  private readonly total: number | undefined;
  private readonly doneBefore: number;
  private readonly startedAt = Date.now();
  private readonly toldAt = new Map<string, number>();
  private readonly timer = setInterval(() => this.draw(), REDRAW_MS).unref();

  constructor(lang: Lang, total?: number, done = 0, tokens = 0) {
    [this.lang, this.total, this.done, this.doneBefore, this.tokens] = [lang, total, done, done, tokens];
    this.draw();
  }

  readonly watch = (activity: Activity): void => {
    if (activity.type !== 'retry') return;
    const { problem, at } = activity;
    const [key, now] = [`${problem.code} ${problem.name}`, Date.now()];
    if (now - (this.toldAt.get(key) ?? 0) < RETELL_MS) return;
    this.toldAt.set(key, now);
    say(cliMessages[this.lang].waiting(Math.max(1, Math.round((at - now) / 1000)), problemText(problem, this.lang)));
  };

  end(): void {
    clearInterval(this.timer);
    showStatus('');
  }

  private draw(): void {
    const { done, total, tokens } = this;
    const played = done - this.doneBefore;
    const secondsLeft =
      played > 0 && total !== undefined
        ? (((Date.now() - this.startedAt) / played) * (total - done)) / 1000
        : undefined;
    showStatus(cliMessages[this.lang].progress({ done, total, tokens, secondsLeft }));
  }
}
