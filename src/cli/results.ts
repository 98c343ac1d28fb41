import { closeSync, writeFileSync } from 'node:fs';
import { toProblem } from '../core/problem.ts';
import { reportRow, settled } from '../core/report/row.ts';
import type { Run } from '../core/run/events.ts';
import { asJunit, type JunitCase } from '../formats/junit.ts';
import { reachOf } from '../formats/hosted-copy.ts';
import { cliMessages } from '../messages/cli.ts';
import { problemText } from '../messages/problems.ts';
import type { Scored } from '../suites/play.ts';
import { EXIT } from './exit.ts';
import { linker } from './links.ts';
import { OutFile } from './out-file.ts';
import { openOutputs, type OutputOptions } from './outputs.ts';
import { detailsOf, headingOf, resultAsJson } from './result-text.ts';
import { print, say } from './terminal.ts';
import { UncheckedTally } from './unchecked.ts';
import type { Workspace } from './workspace.ts';

export interface ResultOptions extends OutputOptions {
  minPass?: number;
  base: string;
  links?: boolean;
}

/** Says so where links open only on this machine. */
export function noteReach({ options }: Workspace, base: string): void {
  if (reachOf(base) === 'machine') say(cliMessages[options.lang].localLinks);
}

/** Stores each run as it ends, prints them in input order, and gives the exit code. Call `claimOutputs` first. */
export class Results {
  readonly out: OutFile | undefined;
  private readonly workspace: Workspace;
  private readonly options: ResultOptions;
  private readonly junit: number | undefined;
  private readonly linkTo: (run: Run) => Promise<string>;
  private readonly waiting = new Map<number, { text: string; scored: Scored }>();
  private readonly cases: JunitCase[] = [];
  private readonly unchecked = new UncheckedTally();
  private readonly verdicts = { pass: 0, fail: 0, error: 0, unscored: 0 };
  private unjudged = 0;
  private printed = 0;
  private hasLinks = false;

  constructor(workspace: Workspace, options: ResultOptions) {
    this.workspace = workspace;
    this.options = options;
    this.linkTo = linker(workspace.engine, options.base);
    const [out, junit] = openOutputs(options);
    this.out = out === undefined ? undefined : new OutFile(workspace, options.out!, out);
    this.junit = junit;
  }

  /** Aborts when runs can no longer be stored. */
  get diskFailed(): AbortSignal {
    return this.out?.failed ?? new AbortController().signal;
  }

  /** `ms` is how long the run took. */
  add(scored: Scored, index: number, ms?: number): Promise<void> {
    this.out?.add({ ...scored, index });
    return this.show(scored, index, ms);
  }

  /** For a run that is stored already. */
  async show({ run, result: provisional, contextWarning }: Scored, index: number, ms?: number): Promise<void> {
    const { lang, json } = this.workspace.options;
    const result = settled(provisional);
    const scored = { run, result, contextWarning };
    const row = reportRow(run, result);
    const wantsLink =
      this.options.links && (result.verdict === 'fail' || result.verdict === 'error') && result.hash !== undefined;
    const [link, whyNoLink] = wantsLink
      ? await this.linkTo(run).then(
          (made) => [made],
          (error: unknown) => [undefined, problemText(toProblem(error), lang)],
        )
      : [];
    this.hasLinks ||= link !== undefined;
    const details = [...detailsOf(scored, row, lang), link ?? whyNoLink ?? []].flat();
    const { id, title, trial, config, verdict, unjudged, modelMs } = row;
    if (this.junit !== undefined) this.cases[index] = { id, title, trial, config, verdict, details, ms: ms ?? modelMs };
    this.verdicts[verdict] += 1;
    if (unjudged) this.unjudged += 1;
    const text = json
      ? JSON.stringify(resultAsJson(scored, row, lang, link))
      : [headingOf(scored, row, lang), ...details].join('\n    ');
    this.waiting.set(index, { text, scored });
    while (this.waiting.has(this.printed)) this.print(this.printed++);
  }

  /** `expected` is how many runs there should have been, where that was known beforehand. */
  finish(expected = 0): number {
    for (const index of [...this.waiting.keys()].sort((a, b) => a - b)) this.print(index);
    this.writeJunit(this.cases.filter(Boolean));
    this.out?.finish();
    if (this.hasLinks) noteReach(this.workspace, this.options.base);
    const { verdicts, unjudged } = this;
    const { lang } = this.workspace.options;
    say([...this.unchecked.lines(lang), cliMessages[lang].totals(verdicts)].join('\n'));
    const scored = verdicts.pass + verdicts.fail;
    if (verdicts.error > 0 || unjudged > 0 || scored === 0 || scored + verdicts.unscored < expected)
      return EXIT.errored;
    return verdicts.pass / scored < (this.options.minPass ?? 1) ? EXIT.failed : EXIT.ok;
  }

  private writeJunit(cases: readonly JunitCase[]): void {
    if (this.junit === undefined) return;
    try {
      writeFileSync(this.junit, asJunit(cases));
      closeSync(this.junit);
    } catch (error) {
      this.workspace.couldNotWrite(this.options.junit!, error);
    }
  }

  private print(index: number): void {
    const { text, scored } = this.waiting.get(index)!;
    this.waiting.delete(index);
    print(`${text}\n`);
    this.unchecked.add(scored.result);
  }
}
