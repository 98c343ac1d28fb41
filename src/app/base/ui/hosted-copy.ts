import { pageUrlIn, SETTINGS_FILE } from '../../../formats/hosted-copy.ts';
import { recall, remember } from '../storage/local.ts';
import { pageAddress } from '../routes/route.ts';

const KEY = 'pageUrl';

/** Offline, the last answer stands. */
async function namedByHost(): Promise<string | undefined> {
  try {
    const { pageUrl } = (await (await fetch(SETTINGS_FILE, { signal: AbortSignal.timeout(2000) })).json()) as {
      pageUrl: string;
    };
    remember(`${KEY}.served`, pageUrl);
    return pageUrlIn(pageUrl);
  } catch {
    return pageUrlIn(recall<string>(`${KEY}.served`) ?? '');
  }
}

/** The page that links open: the copy named in this browser, the one that the host names, or this one. */
export async function linkedPage(): Promise<string> {
  return recall<string>(KEY) ?? (await namedByHost()) ?? pageAddress;
}

export const nameHostedCopy = (url: string | undefined): void => void remember(KEY, url);

/** Text that holds a link to this page, with the link moved to another copy. */
export const movedTo = (page: string, text: string): string => text.replace(`${pageAddress}#`, () => `${page}#`);
