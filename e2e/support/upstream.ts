import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { TAU2_RUNS, TAU2_TASK_FILES, TAU_FILES, TAU_HOST, TAU_RUNS, urlOf } from '../../src/domains/tau/data.ts';
import { tau2Dir, tauDir } from '../../src/testing/tau.ts';

const JSON_TOKEN = /"(?:[^"\\]|\\.)*"|\{\}|\[\]|[{}[\],:]/g;

/** Compact JSON as Python's `json.dump(indent=2)` writes it. It works on the text, so `1.0` stays `1.0`. */
function asPythonWrites(compact) {
  let depth = 0;
  const newLine = (step = 0) => `\n${'  '.repeat((depth += step))}`;
  return compact
    .trim()
    .replace(JSON_TOKEN, (token) => {
      if (token === '{' || token === '[') return token + newLine(1);
      if (token === '}' || token === ']') return newLine(-1) + token;
      if (token === ',') return token + newLine();
      return token === ':' ? ': ' : token;
    })
    .replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Upstream's bytes for a pinned address, from the local copies of its data. */
function localCopy(url) {
  if (url === urlOf(TAU_RUNS)) return readFileSync(join(tauDir, 'runs', TAU_RUNS.name));
  if (url === urlOf(TAU2_RUNS)) return asPythonWrites(readFileSync(join(tau2Dir, 'runs/telecom-gpt-4.1.json'), 'utf8'));
  const pinned = [...Object.values(TAU_FILES), ...Object.values(TAU2_TASK_FILES)].flat();
  const { name, path, repository } = pinned.find((file) => urlOf(file) === url);
  const root = repository === TAU_RUNS.repository ? tauDir : tau2Dir;
  return readFileSync(join(root, /airline|retail|telecom/.exec(path)[0], name));
}

/**
 * A loopback server in GitHub's place, so that nothing leaves the machine. `asked` lists the files by name, and a
 * function in `faults` under a file's name answers for it, given the response and a way to get the real bytes.
 */
export function upstream(faults = {}) {
  const asked = [];
  const server = createServer((request, response) => {
    const name = request.url.split('/').at(-1);
    const bytes = () => Buffer.from(localCopy(`https://${TAU_HOST}${request.url}`));
    asked.push(name);
    response.setHeader('access-control-allow-origin', '*');
    if (faults[name]) faults[name](response, bytes);
    else response.end(bytes());
  });
  const listening = once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const prepare = async (page) => {
    await listening;
    page.on('close', () => server.closeAllConnections());
    await page.route(`https://${TAU_HOST}/**`, (route) =>
      route.fulfill({
        status: 307,
        headers: {
          location: `http://127.0.0.1:${server.address().port}${new URL(route.request().url()).pathname}`,
          'access-control-allow-origin': '*',
        },
      }),
    );
  };
  return { asked, faults, prepare };
}

export const serveUpstream = (page) => upstream().prepare(page);
