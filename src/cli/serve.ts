import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { LOCAL_PAGE, SETTINGS_FILE } from '../formats/hosted-copy.ts';
import { cliMessages } from '../messages/cli.ts';
import { print } from './terminal.ts';

/** The build puts the page beside the file that this one becomes. */
const PAGE_FOLDER = './web';

export async function servePage({ port, host, base }: { port: number; host: string; base?: string }): Promise<void> {
  const files = sirv(fileURLToPath(new URL(PAGE_FOLDER, import.meta.url)), {
    etag: true,
    gzip: true,
    // Names under assets/ change with their content.
    setHeaders: (response, path) =>
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
  });
  const server = createServer((request, response) => {
    if (!base || base === LOCAL_PAGE || request.url !== `/${SETTINGS_FILE}`) return files(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-cache' });
    response.end(JSON.stringify({ pageUrl: base }));
  }).listen(port, host);
  await once(server, 'listening');
  const address = `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  print(`${cliMessages.en.serving(address)}\n`);
}
