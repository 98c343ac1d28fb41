import { gzipSync, strFromU8, unzipSync, type UnzipFileInfo } from 'fflate';
import { LIMITS } from '../../core/limits.ts';
import { RehearsalError } from '../../core/problem.ts';
import { decodeText } from '../json-records.ts';

const [END_MARK, ENTRY_MARK] = [0x06054b50, 0x02014b50];
const [END_BYTES, ENTRY_BYTES, HEADER_BYTES] = [22, 46, 30];

export const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
const isSample = (name: string): boolean => /^samples\/.+\.json$/.test(name);
const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length);

/** fflate gives a CRC-32 only as the last field but one of a gzip. */
const crcOf = (bytes: Uint8Array): number => viewOf(gzipSync(bytes, { level: 0 }).subarray(-8)).getUint32(0, true);

/** The CRC-32 that the zip's directory gives for each sample, by the name that stands before its data. */
function checksumsIn(zip: Uint8Array): Map<string, number> {
  const view = viewOf(zip);
  const [short, long] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  const checksums = new Map<string, number>();
  let end = zip.length - END_BYTES;
  while (long(end) !== END_MARK) end -= 1;
  for (
    let at = long(end + 16);
    long(at) === ENTRY_MARK;
    at += ENTRY_BYTES + short(at + 28) + short(at + 30) + short(at + 32)
  ) {
    const header = long(at + 42);
    const name = strFromU8(zip.subarray(header + HEADER_BYTES, header + HEADER_BYTES + short(header + 26)));
    if (isSample(name)) checksums.set(name, long(at + 16));
  }
  return checksums;
}

/** The samples of Inspect's `.eval` file, which is a zip, as JSON texts one after another. */
export function samplesIn(zip: Uint8Array): string {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!isSample(name)) return false;
    if ((size += originalSize) > LIMITS.fileBytes) throw new RehearsalError({ code: 'file_too_large' });
    return true;
  };
  try {
    const samples = Object.entries(unzipSync(zip, { filter }));
    // fflate checks nothing, and a damaged sample may well be valid JSON.
    const checksums = checksumsIn(zip);
    const isWhole =
      samples.length === checksums.size && samples.every(([name, bytes]) => checksums.get(name) === crcOf(bytes));
    if (isWhole && samples.length > 0) return samples.map(([, bytes]) => decodeText(bytes)).join('\n');
  } catch (error) {
    if (error instanceof RehearsalError) throw error;
  }
  throw new RehearsalError({ code: 'bad_archive' });
}
