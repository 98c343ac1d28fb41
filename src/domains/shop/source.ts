import checks from '../../../datasets/shop/checks.json';
import manifest from '../../../datasets/shop/domain.json';
import personas from '../../../datasets/shop/personas.json';
import en from '../../../datasets/shop/policy.en.md?raw';
import zh from '../../../datasets/shop/policy.zh.md?raw';
import schema from '../../../datasets/shop/schema.sql?raw';
import seed from '../../../datasets/shop/seed.sql?raw';
import type { DomainManifest, DomainSource } from '../../core/domain/source.ts';

export const shopSource: DomainSource = {
  ...(manifest as unknown as DomainManifest),
  schema,
  seed,
  personas,
  checks: checks as DomainSource['checks'],
  policy: { en, zh },
};
