/** The variable that names a hosted copy of the page, for links to open. */
export const HOSTED_COPY = 'REHEARSAL_PAGE_URL';
/** The file beside the page that tells it of that copy, as `{ "pageUrl": … }`. */
export const SETTINGS_FILE = 'settings.json';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 4173;
export const LOCAL_PAGE = `http://${DEFAULT_HOST}:${DEFAULT_PORT}/`;

/** The address of a page, with no fragment, if the text is one. A password in it would travel with every link. */
export function pageUrlIn(text: string): string | undefined {
  if (!URL.canParse(text.trim())) return undefined;
  const { protocol, username, password, origin, pathname, search } = new URL(text.trim());
  return /^https?:$/.test(protocol) && !username && !password ? origin + pathname + search : undefined;
}

const OWN_MACHINE = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const OWN_NETWORK =
  /^(?:(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+|[^.:]+|.+\.(?:local|lan|internal)|\[f[cde].*)$/;

/** Where links to this page open. */
export function reachOf(pageUrl: string): 'machine' | 'network' | 'anywhere' {
  const { hostname } = new URL(pageUrl);
  return OWN_MACHINE.test(hostname) ? 'machine' : OWN_NETWORK.test(hostname) ? 'network' : 'anywhere';
}
