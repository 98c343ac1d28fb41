import type { DomainSource } from '../core/domain/source.ts';

const SOURCES = {
  shop: async () => (await import('./shop/source.ts')).shopSource,
  library: async () => (await import('./library/source.ts')).librarySource,
  router: async () => (await import('./router/source.ts')).routerSource,
};

export type SourceName = keyof typeof SOURCES;

/** The newest version of a built-in domain that is made of data. */
export const builtInSource = (name: SourceName): Promise<DomainSource> => SOURCES[name]();
