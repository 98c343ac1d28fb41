import type * as z from 'zod/mini';
import { checksSchema } from '../../../core/domain/checks-schema.ts';
import { domainSchema } from '../../../core/domain/schema.ts';
import type { Lang } from '../../../core/lang.ts';
import type { DomainFile } from '../../../formats/domain-files.ts';
import { helpMessages } from '../../../messages/page/help.ts';
import { explainedSchema } from '../../base/editor/explained-schema.ts';

/** The JSON Schemas of a domain's files, with help on its policy checks, its tools' sides and its status. */
export function fileSchemas(lang: Lang): Partial<Record<DomainFile, object>> {
  const explained = (format: z.ZodMiniType): object =>
    explainedSchema(format, lang, { type: 'string' }, ({ keys, extend }) => {
      const { statusTitle, statusTools, ...help } = helpMessages[lang].domain;
      for (const [key, description] of Object.entries(help)) extend(key, { description });
      if (keys.join() !== 'title,tools') return;
      extend('title', { description: statusTitle });
      extend('tools', { description: statusTools });
    });
  return { 'domain.json': explained(domainSchema), 'checks.json': explained(checksSchema) };
}
