import { onTestFinished } from 'vitest';
import { createSession } from '../app/session/session.ts';
import { builtInScenarios } from '../domains/sets.ts';
import { engine } from './engine.ts';
import { startProvider } from './provider.ts';

/** A session that is closed when the test ends. */
export function sessionOn(storage, options = {}) {
  const session = createSession({ engine, storage, ...options });
  onTestFinished(async () => {
    session.close();
    await session.settled();
  });
  return session;
}

export async function builtInStage(id) {
  return { scenario: (await builtInScenarios()).find((scenario) => scenario.id === id), domain: 'shop@2' };
}

/** Every role on one loopback provider, each under its own name. `asked` lists the roles that the user was asked to set up. */
export async function loopbackModels(settings = {}) {
  const provider = await startProvider();
  onTestFinished(() => provider.close());
  const asked = [];
  const models = {
    nameFor: (role) => role,
    isReady: () => true,
    isJudging: () => settings.judging ?? false,
    connectionFor: (_, model) => ({ baseUrl: provider.baseUrl, model }),
    askFor: (role) => asked.push(role),
  };
  return { provider, models, asked };
}

export const textsOf = ({ events }) => events.flatMap(({ text }) => text || []);
