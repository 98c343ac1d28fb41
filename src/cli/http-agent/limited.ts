import { LIMITS } from '../../core/limits.ts';

/** A body's chunks, up to the limit. Past it, this throws. */
export async function* limited(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    if ((size += chunk.length) > LIMITS.requestBytes) throw new Error(`more than ${LIMITS.requestBytes} bytes came`);
    yield chunk;
  }
}
