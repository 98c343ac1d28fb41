import manifest from '../../../datasets/library/v1/domain.json';
import en from '../../../datasets/library/v1/policy.en.md?raw';
import zh from '../../../datasets/library/v1/policy.zh.md?raw';
import type { DomainManifest, DomainSource } from '../../core/domain/source.ts';
import { librarySource } from './source.ts';

const { schema, seed, personas } = librarySource;

/** Frozen, since stored runs replay on it. */
export const libraryVersion1: DomainSource = {
  ...(manifest as unknown as DomainManifest),
  schema,
  seed,
  personas,
  policy: { en, zh },
};
