import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe', 'msedge.exe'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const NO_BROWSER =
  'No Chromium was found. Install it (`apt-get install chromium`, or Google Chrome), or set CHROMIUM_PATH to one.';

/** The first program on `PATH` that has one of these names. */
export const onPath = (names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export function findBrowser() {
  const chosen = process.env.CHROMIUM_PATH;
  return chosen ? [chosen].find(existsSync) : (onPath(NAMES) ?? USUAL_PLACES.find(existsSync));
}

/** A host name that is not a secure context, and that the browser takes for loopback without asking any resolver. */
export const PLAIN_HOST = 'classroom.test';

export const launchOptions = {
  executablePath: findBrowser(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-proxy-server',
    // Every other name fails at once, so that nothing can leave the machine.
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ],
};
