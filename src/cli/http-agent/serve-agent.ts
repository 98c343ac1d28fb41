import { newId, type Run } from '../../core/run/events.ts';
import type { Players } from '../../core/run/players.ts';
import { ownAgent } from '../../library/own-agent/own-agent.ts';
import { cliMessages } from '../../messages/cli.ts';
import type { Workspace } from '../workspace.ts';
import { httpAgent } from './http-agent.ts';
import { startToolServer, type ToolServerOptions } from './tool-server.ts';

export interface AgentUrlOptions extends ToolServerOptions {
  agentUrl?: string;
  agentTimeout: number;
}

interface ServedAgent {
  /** A run that starts again gets another `runId`, since the agent may remember the first try. */
  playersFor(run: Run, isRestart: boolean): Players;
  close(): void;
}

/** The agent behind `--agent-url`, if there is one, with the server that its calls go to. */
export async function serveAgent(workspace: Workspace, options: AgentUrlOptions): Promise<ServedAgent | undefined> {
  const { agentUrl: url, agentTimeout } = options;
  if (url === undefined) return undefined;
  if (/\/(v1|chat\/completions)\/?$/.test(new URL(url).pathname)) workspace.warn('mayBeModel');
  const hint = cliMessages[workspace.options.lang].misuses.mayBeModel;
  const address = { url, key: process.env.REHEARSAL_AGENT_API_KEY || undefined, hint };
  const server = await startToolServer(options);
  return {
    playersFor: ({ id }, isRestart) => ownAgent(httpAgent(address, server), isRestart ? newId() : id, agentTimeout),
    close: server.close,
  };
}
