import { onTestFinished } from 'vitest';
import { RehearsalError, type Problem } from '../../../core/problem.ts';
import type { Activity, AgentMove, AgentTurn, Message } from '../../../core/run/players.ts';
import { startProvider, type ProviderOptions } from '../../../testing/provider.ts';
import { modelAgent } from '../agent.ts';
import { connectModel } from '../connect.ts';
import type { Connection } from '../connection.ts';

export const KEY = 'sk-test-Zq81mVb27LwT90xK';
export const HELLO: Message = { role: 'customer', text: 'Hello' };
const TOOL = { name: 'get_order', description: 'Finds an order.', parameters: { type: 'object' }, writes: false };

let setUps = 0;

/** A provider for one test, with an agent connected to it. */
export async function setUp(options: ProviderOptions = {}, overrides: Partial<Connection> = {}) {
  const provider = await startProvider(options);
  onTestFinished(provider.close);
  // Adjustments are remembered by address and model, and a port can come up twice.
  const model = `model-${++setUps}`;
  const connection: Connection = {
    baseUrl: provider.baseUrl,
    apiKey: KEY,
    model,
    retry: { attempts: 3, baseMs: 1 },
    ...overrides,
  };
  const activities: Activity[] = [];
  const watch = (activity: Activity) => activities.push(activity);
  const ask = async (turn: Partial<AgentTurn> = {}, changes: Partial<Connection> = {}) =>
    modelAgent(connectModel({ ...connection, ...changes }))({
      lang: 'en',
      prompt: 'Be kind.',
      tools: [TOOL],
      messages: [HELLO],
      temperature: 0,
      watch,
      ...turn,
    });
  const retries = () => activities.filter((activity) => activity.type === 'retry');
  const lastBody = () => provider.requests.at(-1)!.body;
  return { provider, connection, activities, watch, ask, retries, lastBody };
}

export async function problemOf(attempt: unknown): Promise<Problem> {
  try {
    await attempt;
  } catch (error) {
    if (error instanceof RehearsalError) return error.problem;
    throw error;
  }
  throw new Error('It did not fail');
}

/** The move as the next turn sees it. */
export function answered({ text = '', calls = [], opaque }: AgentMove): Message {
  return { role: 'agent', text, opaque, calls: calls.map((call) => ({ ...call, result: '{"ok":true}', ok: true })) };
}

export function chunk(delta: unknown, finish: string | null = null) {
  return { choices: [{ delta, finish_reason: finish }] };
}
