import { isObject, type Json, type JsonObject } from '../json.ts';
import { LANGS, localize, type Lang, type Localized } from '../lang.ts';
import type { ToolInfo, ToolSpec } from './domain.ts';

/** The keywords of JSON Schema that hold an argument's values, where `description` is a name like any other. */
const VALUE_KEYWORDS = ['const', 'enum', 'default', 'examples'];

function isTranslated(value: Json): boolean {
  const entries = isObject(value) ? Object.entries(value) : [];
  return entries.length > 0 && entries.every(([key, text]) => LANGS.includes(key as Lang) && typeof text === 'string');
}

/** `areNames` says that the keys are those of `properties`, and so no keywords. */
function schemaIn(schema: Json, lang: Lang, areNames = false): Json {
  if (Array.isArray(schema)) return schema.map((each) => schemaIn(each, lang));
  if (!isObject(schema)) return schema;
  const entryIn = (key: string, value: Json): Json => {
    if (areNames) return schemaIn(value, lang);
    if (key === 'description' && isTranslated(value)) return localize(value as Localized, lang);
    return VALUE_KEYWORDS.includes(key) ? value : schemaIn(value, lang, key === 'properties');
  };
  return Object.fromEntries(Object.entries(schema).map(([key, value]) => [key, entryIn(key, value)]));
}

/** A tool with its own and its arguments' descriptions in one language. */
export function toolIn(tool: ToolInfo, lang: Lang): ToolSpec {
  const parameters = schemaIn(tool.parameters, lang) as JsonObject;
  return { ...tool, description: localize(tool.description, lang), parameters };
}

export function toolsIn({ tools }: { tools: ToolInfo[] }, lang: Lang): ToolSpec[] {
  return tools.map((tool) => toolIn(tool, lang));
}
