import { giveWay } from '../../../core/give-way.ts';

const LINES_AT_ONCE = 200;

/** A file of lines that are made as they are asked for. The page can answer in between. */
export async function blobOfLines(lines: Iterable<string>): Promise<Blob> {
  const parts: Blob[] = [];
  const pending: string[] = [];
  for (const line of lines) {
    if (pending.push(line) < LINES_AT_ONCE) continue;
    parts.push(new Blob([pending.splice(0).join('')]));
    await giveWay();
  }
  return new Blob([...parts, ...pending]);
}
