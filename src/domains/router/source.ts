import checks from '../../../datasets/router/checks.json';
import manifest from '../../../datasets/router/domain.json';
import personas from '../../../datasets/router/personas.json';
import en from '../../../datasets/router/policy.en.md?raw';
import zh from '../../../datasets/router/policy.zh.md?raw';
import schema from '../../../datasets/router/schema.sql?raw';
import seed from '../../../datasets/router/seed.sql?raw';
import type { DomainManifest, DomainSource } from '../../core/domain/source.ts';

export const routerSource: DomainSource = {
  ...(manifest as unknown as DomainManifest),
  schema,
  seed,
  personas,
  checks: checks as DomainSource['checks'],
  policy: { en, zh },
};
