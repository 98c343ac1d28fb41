import type { Engine } from '../core/engine/engine.ts';
import { toProblem } from '../core/problem.ts';
import { cliMessages } from '../messages/cli.ts';
import { EXIT } from './exit.ts';
import { outputClosed } from './terminal.ts';
import { BadInput, Workspace, type CommonOptions } from './workspace.ts';

export type Work = (workspace: Workspace) => Promise<number>;

/** Gives a command its workspace, and ends the engine's threads after it. Bad input outranks any other exit code. */
export async function inWorkspace(engine: Engine, options: CommonOptions, command: Work): Promise<void> {
  const workspace = new Workspace(engine, options);
  // The last write may fail after the command has ended. A reader such as `head` that stops early is no fault.
  outputClosed.addEventListener('abort', () => {
    if (outputClosed.reason.code === 'EPIPE') return;
    workspace.couldNotWrite(cliMessages[options.lang].standardOutput, outputClosed.reason);
    process.exitCode = EXIT.badInput;
  });
  try {
    workspace.checkScenarioOptions();
    await workspace.chooseDomain();
    process.exitCode = await command(workspace);
  } catch (error) {
    if (!(error instanceof BadInput)) workspace.complain(toProblem(error));
    process.exitCode = EXIT.badInput;
  }
  if (workspace.hadBadInput) process.exitCode = EXIT.badInput;
  workspace.engine.dispose();
}
