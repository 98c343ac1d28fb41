// Real llama-server and Ollama, on loopback ports, with the tiny model.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { OLLAMA_TEMPLATE, OPENINGS, tinyModel } from './tiny-model.ts';

export interface Server {
  baseUrl: string;
  log(): string;
  stop(): Promise<void>;
}

const LLAMA = process.env.LLAMA_SERVER || 'llama-server';
const OLLAMA = process.env.OLLAMA || 'ollama';

/** Throws, and says how to get them, when a server is missing. */
export default function checkInstalled(): void {
  const missing = [LLAMA, OLLAMA].filter((program) => spawnSync(program, ['--help']).error);
  if (missing.length === 0) return;
  throw new Error(`Not found: ${missing.join(', ')}. conda-forge has both servers:

  micromamba create -p ./llama -c conda-forge "llama.cpp=*=cpu*"
  micromamba create -p ./ollama -c conda-forge "ollama=*=cpu*"

Put them on PATH, or name the programs in LLAMA_SERVER and OLLAMA.`);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A folder that holds each model as NAME.gguf. */
function modelFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'rehearsal-server-'));
  for (const [name, opening] of Object.entries(OPENINGS))
    writeFileSync(join(folder, `${name}.gguf`), tinyModel(opening));
  return folder;
}

async function start(program: string, args: string[], cwd: string, env: object, port: number): Promise<Server> {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  const baseUrl = `http://127.0.0.1:${port}/v1`;
  while (!(await fetch(`${baseUrl}/models`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${program} did not start:\n${log}`);
    await delay(50);
  }
  return {
    baseUrl,
    log: () => log,
    async stop() {
      child.kill();
      await exited;
      rmSync(cwd, { recursive: true });
    },
  };
}

export async function startLlama(model: keyof typeof OPENINGS, ...options: string[]): Promise<Server> {
  const port = await freePort();
  const args = ['-m', `${model}.gguf`, '--host', '127.0.0.1', '--port', String(port), '-t', '1', ...options];
  return start(LLAMA, args, modelFolder(), {}, port);
}

/** It has every model, and `brief`, which is `thinking` stopped after two tokens. `endless` is stopped after 1,500. */
export async function startOllama(settings: Record<string, string> = {}): Promise<Server> {
  const [port, folder] = [await freePort(), modelFolder()];
  const env = {
    HOME: folder,
    OLLAMA_MODELS: folder,
    OLLAMA_HOST: `127.0.0.1:${port}`,
    OLLAMA_NO_CLOUD: '1',
    ...settings,
  };
  const server = await start(OLLAMA, ['serve'], folder, env, port);
  const models = [
    ['plain', 'plain', -1],
    ['thinking', 'thinking', -1],
    ['brief', 'thinking', 2],
    ['endless', 'endless', 1500],
  ] as const;
  for (const [name, file, tokens] of models) {
    const lines = [`FROM ./${file}.gguf`, 'PARAMETER num_thread 1', `PARAMETER num_predict ${tokens}`];
    writeFileSync(join(folder, 'Modelfile'), [...lines, `TEMPLATE """${OLLAMA_TEMPLATE}"""`].join('\n'));
    const { status, stderr } = spawnSync(OLLAMA, ['create', name], { cwd: folder, env: { ...process.env, ...env } });
    if (status === 0) continue;
    await server.stop();
    throw new Error(`Ollama did not take the model ${name}:\n${stderr}`);
  }
  return server;
}
