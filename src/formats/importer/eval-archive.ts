import { unzipSync, type UnzipFileInfo } from 'fflate';
import { LIMITS } from '../../core/limits.ts';
import { RehearsalError } from '../../core/problem.ts';
import { decodeText } from '../json-records.ts';

export const isZip = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';

/** The samples of Inspect's `.eval` file, which is a zip, as JSON texts one after another. */
export function samplesIn(zip: Uint8Array): string {
  let size = 0;
  const filter = ({ name, originalSize }: UnzipFileInfo): boolean => {
    if (!/^samples\/.+\.json$/.test(name)) return false;
    if ((size += originalSize) > LIMITS.fileBytes) throw new RehearsalError({ code: 'file_too_large' });
    return true;
  };
  try {
    const samples = Object.values(unzipSync(zip, { filter }));
    if (samples.length > 0) return samples.map((sample) => decodeText(sample)).join('\n');
  } catch (error) {
    if (error instanceof RehearsalError) throw error;
  }
  throw new RehearsalError({ code: 'bad_archive' });
}
