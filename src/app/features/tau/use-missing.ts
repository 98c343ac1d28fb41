import type { TauFile } from '../../../domains/tau/data.ts';
import { missingFiles } from '../../base/storage/tau-files.ts';
import { useChanges } from '../../base/storage/page-storage.ts';
import { useAsync } from '../../base/ui/use-async.ts';

/** Those of these files that are not stored, once that is known. */
export function useMissing(files: TauFile[]): TauFile[] | undefined {
  return useAsync(() => missingFiles(files), [files, useChanges('files')]).value;
}
