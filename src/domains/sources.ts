import type { DomainSource } from '../core/domain/source.ts';

export type SourceName = 'shop' | 'library';

/** The newest version of a built-in domain that is made of data. */
export async function builtInSource(name: SourceName): Promise<DomainSource> {
  return name === 'shop'
    ? (await import('./shop/source.ts')).shopSource
    : (await import('./library/source.ts')).librarySource;
}
