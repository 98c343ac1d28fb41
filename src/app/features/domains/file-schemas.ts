import type * as z from 'zod/mini';
import { checksSchema } from '../../../core/domain/checks-schema.ts';
import { domainSchema } from '../../../core/domain/schema.ts';
import type { Lang } from '../../../core/lang.ts';
import type { DomainFile } from '../../../formats/domain-files.ts';
import { helpMessages } from '../../../messages/page/help.ts';
import { explainedSchema } from '../../base/editor/explained-schema.ts';

/** The JSON Schemas of a domain's files, with help on its policy checks. */
export function fileSchemas(lang: Lang): Partial<Record<DomainFile, object>> {
  const explained = (format: z.ZodMiniType): object =>
    explainedSchema(format, lang, { type: 'string' }, ({ extend }) =>
      extend('checks', { description: helpMessages[lang].domainChecks }),
    );
  return { 'domain.json': explained(domainSchema), 'checks.json': explained(checksSchema) };
}
