import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { launchPlan } from './engines.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a browser with its driver. `send` makes one WebDriver request within its session. */
export async function startSession(engine, options) {
  const port = await freePort();
  const { command, capabilities } = launchPlan(engine, { ...options, port });
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn(command[0], command.slice(1), {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, TZ: 'America/New_York', NO_AT_BRIDGE: '1' },
  });
  const ended = once(driver, 'exit');
  const stop = () => (process.kill(-driver.pid), ended);

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path.split('/').at(-1)}: ${value.error}. ${value.message}`);
    return value;
  }

  try {
    await expect(() => request('GET', '/status')).toPass({ timeout: 30_000 });
    const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
    return {
      send: (method, path, body) => request(method, `/session/${sessionId}${path}`, body),
      quit: () => request('DELETE', `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
