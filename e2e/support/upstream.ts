import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { TAU_HOST } from '../../src/domains/tau/data.ts';
import { tauDir } from '../../src/testing/tau.ts';

/** Answers the page's requests for upstream's files from a loopback server. Nothing leaves the machine. */
export async function serveUpstream(page) {
  const server = createServer(sirv(tauDir)).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  page.on('close', () => server.close());
  await page.route(`https://${TAU_HOST}/**`, async (route) => {
    const path = route
      .request()
      .url()
      .replace(/.*\/[0-9a-f]{40}\//, '')
      .replace('historical_trajectories', 'runs')
      .replace(/tau_bench\/envs\/|data\//g, '');
    const response = await route.fetch({ url: `http://127.0.0.1:${server.address().port}/${path}` });
    await route.fulfill({ response, headers: { 'access-control-allow-origin': '*' } });
  });
}
