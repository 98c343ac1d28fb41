import { checksSchema } from '../../../core/domain/checks-schema.ts';
import { domainSchema } from '../../../core/domain/schema.ts';
import type { Lang } from '../../../core/lang.ts';
import { helpMessages } from '../../../messages/page/help.ts';
import { explainedSchema } from '../../base/editor/explained-schema.ts';

/** The format of `domain.json` as a JSON Schema, with help on its policy checks. */
export function manifestSchemaFor(lang: Lang): object {
  return explainedSchema(domainSchema, lang, { type: 'string' }, ({ extend }) =>
    extend('checks', { description: helpMessages[lang].domainChecks }),
  );
}

export function checksSchemaFor(lang: Lang): object {
  return explainedSchema(checksSchema, lang, { type: 'string' }, () => {});
}
