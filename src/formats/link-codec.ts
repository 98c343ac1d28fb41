import { Inflate, strToU8, zlibSync } from 'fflate';
import { fromBase64, toBase64 } from '../core/base64.ts';
import { nestsDeeperThan, tryParseJson, type Json } from '../core/json.ts';
import { LIMITS } from '../core/limits.ts';
import { RehearsalError } from '../core/problem.ts';

const ZLIB_HEADER = 2;
const CHECKSUM = 4;
/** Deflate expands at most about a thousandfold, so a piece this small cannot carry far past the limit. */
const PIECE = 4096;
const UNEXPECTED_END = 0;

/** JSON, compressed with zlib, in base64url. */
export function pack(value: unknown): string {
  const json = strToU8(JSON.stringify(value));
  if (json.length > LIMITS.linkBytes) throw new RehearsalError({ code: 'link_too_large' });
  return toBase64(zlibSync(json, { level: 9 }))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replace(/=+$/, '');
}

/** fflate reads past zlib's Adler-32 without checking it. */
function checksumOf(pieces: Uint8Array[]): number[] {
  let [low, high] = [1, 0];
  for (const piece of pieces) {
    for (const byte of piece) high = (high + (low = (low + byte) % 65521)) % 65521;
  }
  return [high >> 8, high & 255, low >> 8, low & 255];
}

function inflate(bytes: Uint8Array): Uint8Array[] {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((piece) => {
    size += piece.length;
    if (size > LIMITS.linkBytes) throw new RehearsalError({ code: 'link_too_large' });
    pieces.push(piece);
  });
  try {
    for (let at = 0; at < bytes.length; at += PIECE)
      stream.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
  } catch (error) {
    if (error instanceof RehearsalError) throw error;
    throw new RehearsalError({
      code: (error as { code?: number }).code === UNEXPECTED_END ? 'link_incomplete' : 'link_altered',
    });
  }
  return pieces;
}

export function unpack(payload: string): Json {
  const whole = payload.slice(0, payload.length % 4 === 1 ? -1 : undefined);
  const bytes = fromBase64(whole.replaceAll('-', '+').replaceAll('_', '/'));
  if (bytes.length <= ZLIB_HEADER + CHECKSUM) throw new RehearsalError({ code: 'link_incomplete' });
  const isZlib = (bytes[0]! & 15) === 8 && ((bytes[0]! << 8) + bytes[1]!) % 31 === 0;
  const pieces = isZlib ? inflate(bytes.subarray(ZLIB_HEADER, -CHECKSUM)) : [];
  const checksum = checksumOf(pieces);
  // Not only at the very end: words after a link, and Markdown's `_` and `-`, are base64url too.
  const intact = bytes.some((_, at) => checksum.every((byte, offset) => bytes[at + offset] === byte));
  if (!isZlib || !intact) throw new RehearsalError({ code: 'link_altered' });
  const decoder = new TextDecoder();
  const value = tryParseJson(pieces.map((piece) => decoder.decode(piece, { stream: true })).join(''));
  if (value === undefined) throw new RehearsalError({ code: 'link_altered' });
  // A link wraps what it holds in a few levels of its own.
  if (nestsDeeperThan(value, LIMITS.jsonDepth + 8)) throw new RehearsalError({ code: 'too_deep' });
  return value;
}
