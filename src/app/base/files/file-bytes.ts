import { LIMITS } from '../../../core/limits.ts';
import { RehearsalError } from '../../../core/problem.ts';
import { inBackground } from '../background/in-background.ts';

function refuseIfTooLarge({ name, size }: File): void {
  if (size > LIMITS.fileBytes) throw new RehearsalError({ code: 'file_too_large', file: name });
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  refuseIfTooLarge(file);
  return new Uint8Array(await file.arrayBuffer());
}

export async function base64Of(file: File): Promise<string> {
  refuseIfTooLarge(file);
  return inBackground((worker) => worker.base64Of(file));
}
