import { InvalidArgumentError } from 'commander';
import { LOCAL_PAGE, pageUrlIn } from '../formats/hosted-copy.ts';

function numberIn(least: number, most: number, whole: boolean, description: string): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`It must be ${description}.`);
  };
}

export const positive = numberIn(1, Number.MAX_SAFE_INTEGER, true, 'a whole number, 1 or more');
export const count = numberIn(0, Number.MAX_SAFE_INTEGER, true, 'a whole number, 0 or more');
export const trials = numberIn(1, 10_000, true, 'a whole number from 1 to 10000');
export const port = numberIn(0, 65_535, true, 'a port, from 0 to 65535');
export const rate = numberIn(0, 1, false, 'a rate from 0 to 1, such as 0.8');
export const price = numberIn(0, Number.MAX_SAFE_INTEGER, false, 'a price for a million tokens, such as 0.15');
export const seconds = numberIn(0.001, 1_000_000, false, 'a number of seconds above 0');
export const temperature = numberIn(0, 2, false, 'a number from 0 to 2');

export function shard(text: string): { index: number; count: number } {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('It must be i/n with i from 1 to n, such as 2/4.');
}

/** For an option that may be repeated, or hold several values with commas between. */
export function list(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((entry) => entry.trim())];
}

/** For an option that is repeated, and whose values may hold commas. */
export function names(text: string, earlier: string[] = []): string[] {
  if (!text.trim()) throw new InvalidArgumentError('It must not be empty.');
  return [...earlier, text.trim()];
}

/** An empty variable, as CI gives for one that is not set, names the page on this machine. */
export function pageUrl(text: string): string {
  const url = pageUrlIn(text || LOCAL_PAGE);
  if (url) return url;
  throw new InvalidArgumentError(
    'It must be the address of a copy of the page, such as https://example.org/rehearsal/.',
  );
}

export function httpUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return text;
  throw new InvalidArgumentError('It must be an address with no password, such as http://127.0.0.1:8000/chat.');
}
