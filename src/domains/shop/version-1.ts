import manifest from '../../../datasets/shop/v1/domain.json';
import en from '../../../datasets/shop/v1/policy.en.md?raw';
import zh from '../../../datasets/shop/v1/policy.zh.md?raw';
import type { DomainManifest, DomainSource } from '../../core/domain/source.ts';
import { shopSource } from './source.ts';

const { schema, seed, personas } = shopSource;

/** Frozen, since stored runs replay on it. */
export const shopVersion1: DomainSource = {
  ...(manifest as unknown as DomainManifest),
  schema,
  seed,
  personas,
  policy: { en, zh },
};
