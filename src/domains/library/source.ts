import checks from '../../../datasets/library/checks.json';
import manifest from '../../../datasets/library/domain.json';
import personas from '../../../datasets/library/personas.json';
import en from '../../../datasets/library/policy.en.md?raw';
import zh from '../../../datasets/library/policy.zh.md?raw';
import schema from '../../../datasets/library/schema.sql?raw';
import seed from '../../../datasets/library/seed.sql?raw';
import type { DomainManifest, DomainSource } from '../../core/domain/source.ts';

export const librarySource: DomainSource = {
  ...(manifest as unknown as DomainManifest),
  schema,
  seed,
  personas,
  checks: checks as DomainSource['checks'],
  policy: { en, zh },
};
