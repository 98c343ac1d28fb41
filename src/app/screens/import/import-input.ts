import { reporting } from '../../base/ui/notices.ts';

/** Imports whatever a user drops, picks or pastes, and gives whether all of it was read. The importer loads on first use. */
export async function importInput(input: (File | FileSystemEntry)[] | string): Promise<boolean> {
  let whole = false;
  await reporting(async () => (whole = await (await import('./bring-in.ts')).bringIn(input)));
  return whole;
}
