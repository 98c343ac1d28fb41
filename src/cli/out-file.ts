import { closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, fchmodSync } from 'node:fs';
import type { DomainRef } from '../core/domain/domain.ts';
import { newId, type Run } from '../core/run/events.ts';
import type { Standing } from '../formats/run-file.ts';
import { readAt, systemWords } from '../library/files.ts';
import { cliMessages } from '../messages/cli.ts';
import { isOrdinaryFile } from './outputs.ts';
import { existingRescue, prepareRescue, rescuePathOf } from './rescue.ts';
import { RunLines, type Extent } from './run-lines.ts';
import { say } from './terminal.ts';
import type { Workspace } from './workspace.ts';

export interface Saved {
  run: Run;
  result?: Standing;
  /** Its place among the job's runs. */
  index: number;
}

/** A run that this job has written. Its line may only refer to its domain. */
type Written = Extent & { index: number; domain: DomainRef };

/** The file of `--out`. Each run is added as it ends, and at the end they are put in order. */
export class OutFile {
  private readonly workspace: Workspace;
  private readonly file: string;
  private readonly lines: RunLines;
  private readonly saved = new Map<string, Saved | Written>();
  private readonly failure = new AbortController();
  private isTidy = true;
  private lastIndex = -1;
  private rescue: RunLines | undefined;
  /** Runs that neither the file nor the rescue file has taken, and why the latter did not. */
  private readonly unwritten: Saved[] = [];
  private rescueError: unknown;
  /** Aborts when the file takes no more. */
  readonly failed = this.failure.signal;

  constructor(workspace: Workspace, file: string, descriptor: number) {
    [this.workspace, this.file, this.lines] = [workspace, file, new RunLines(descriptor)];
  }

  /** Takes over what an earlier job left: `inFile` stays where it is, and `rescued` is moved here. */
  takeOver(inFile: readonly Saved[], rescued: readonly Saved[]): void {
    for (const each of inFile) this.saved.set(each.run.id, each);
    this.isTidy = inFile.length === 0;
    for (const each of rescued) this.add(each);
    const rescue = existingRescue(this.file);
    if (rescue && !this.failed.aborted) rmSync(rescue);
  }

  /** For a job whose runs all come once and in order: nothing of them need be kept. */
  append(entry: Saved): Extent | undefined {
    try {
      if (!this.failed.aborted) return this.lines.add(entry.run, entry.result);
    } catch (error) {
      this.workspace.couldNotWrite(this.file, error);
      this.failure.abort();
    }
    this.unwritten.push(entry);
    this.rescueUnwritten();
    return undefined;
  }

  add(entry: Saved): void {
    this.isTidy &&= entry.index > this.lastIndex;
    this.lastIndex = entry.index;
    const extent = this.append(entry);
    if (extent) this.saved.set(entry.run.id, { ...extent, index: entry.index, domain: entry.run.domain });
  }

  finish(): void {
    const m = cliMessages[this.workspace.options.lang];
    try {
      this.lines.close();
    } catch (error) {
      this.workspace.couldNotWrite(this.file, error);
    }
    if (!this.failed.aborted) return this.putInOrder();
    this.rescueUnwritten();
    this.rescue?.close();
    const rescue = rescuePathOf(this.file);
    const lost = this.unwritten.length;
    say(lost === 0 ? m.rescued(rescue) : m.notRescued(lost, rescue, systemWords(this.rescueError)));
  }

  private rescueUnwritten(): void {
    try {
      this.rescue ??= new RunLines(openSync(prepareRescue(this.file), 'a', 0o600));
      for (; this.unwritten[0]; this.unwritten.shift())
        this.rescue.add(this.unwritten[0].run, this.unwritten[0].result);
    } catch (error) {
      this.rescueError = error;
    }
  }

  private copyInOrder(from: string, to: RunLines): void {
    const source = openSync(from, 'r');
    try {
      for (const each of [...this.saved.values()].sort((a, b) => a.index - b.index)) {
        if ('run' in each) to.add(each.run, each.result);
        else to.add({ ...JSON.parse(readAt(source, each.offset, each.length).toString()), domain: each.domain });
      }
    } finally {
      closeSync(source);
    }
  }

  /** By way of a copy, so that the file is whole at every moment. */
  private putInOrder(): void {
    if (this.isTidy || !isOrdinaryFile(this.file)) return;
    const target = realpathSync(this.file);
    const copy = `${target}.${newId()}.tmp`;
    try {
      const descriptor = openSync(copy, 'wx', 0o600);
      const lines = new RunLines(descriptor);
      try {
        fchmodSync(descriptor, statSync(target).mode);
        this.copyInOrder(target, lines);
        fsyncSync(descriptor);
      } finally {
        lines.close();
      }
      renameSync(copy, target);
    } catch (error) {
      rmSync(copy, { force: true });
      say(cliMessages[this.workspace.options.lang].unordered(this.file, systemWords(error)));
    }
  }
}
