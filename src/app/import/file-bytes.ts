import { LIMITS } from '../../core/limits.ts';
import { RehearsalError } from '../../core/problem.ts';

export function refuseIfTooLarge({ name, size }: File): void {
  if (size > LIMITS.fileBytes) throw new RehearsalError({ code: 'file_too_large', file: name });
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  refuseIfTooLarge(file);
  return new Uint8Array(await file.arrayBuffer());
}
