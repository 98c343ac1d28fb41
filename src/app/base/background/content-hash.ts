import type { DomainSource } from '../../../core/domain/source.ts';
import { hashValue, loadSha256 } from '../../../core/database/hasher.ts';

export async function contentHash(domain: DomainSource): Promise<string> {
  return hashValue(await loadSha256(), JSON.stringify(domain));
}
