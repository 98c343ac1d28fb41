import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** The built page, served as a user would serve it. */
export async function startSite(cli = 'dist/cli.js', env = {}) {
  const server = spawn(process.execPath, [cli, '--port', '0'], {
    env: { ...process.env, REHEARSAL_PAGE_URL: '', ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  return { url: String(line).match(/http\S+/)[0], close: () => server.kill() };
}
