import { domainSchema } from '../core/domain/schema.ts';
import type { DomainSource } from '../core/domain/source.ts';
import { isObject, own, type Json } from '../core/json.ts';
import { LANGS } from '../core/lang.ts';
import { toProblem, type Problem } from '../core/problem.ts';
import { parseShape, type Parsed } from '../core/shape.ts';
import { readSingle } from './json-records.ts';
import { prettyJson } from './pretty-json.ts';

export const DOMAIN_FILES = [
  'domain.json',
  'schema.sql',
  'seed.sql',
  'policy.en.md',
  'policy.zh.md',
  'personas.json',
  'checks.json',
] as const;
export type DomainFile = (typeof DOMAIN_FILES)[number];
export const DATABASE_FILE = 'database.sqlite';

/** A domain as the texts that a user edits, and its SQLite file in base64 if it starts from one. */
export type DomainFiles = Partial<Record<DomainFile, string>> & { database?: string };

const FILE_OF_KEY: Record<string, DomainFile> = {
  schema: 'schema.sql',
  seed: 'seed.sql',
  personas: 'personas.json',
  checks: 'checks.json',
};

/** Git on Windows turns line ends into CRLF, which must not change a seed's text, and with it the hash. */
const unix = (text: string | undefined): string | undefined => text?.replace(/\r\n?/g, '\n');

export function filesOf({ schema, seed, policy, personas, checks, database, ...manifest }: DomainSource): DomainFiles {
  const policies = typeof policy === 'string' ? { en: policy } : policy;
  return {
    'domain.json': prettyJson(manifest),
    'schema.sql': schema ?? '',
    'seed.sql': seed ?? '',
    'policy.en.md': policies?.en ?? '',
    'policy.zh.md': policies?.zh ?? '',
    'personas.json': prettyJson(personas ?? []),
    'checks.json': prettyJson(checks ?? []),
    database,
  };
}

/** Says which of a domain's files, and which line of it, a problem lies in. */
export function locateInFiles(problem: Problem, files: DomainFiles): Problem {
  const [key, ...rest] = problem.field ?? [];
  const beside = own(FILE_OF_KEY, String(key));
  const file = beside && files[beside] !== undefined ? beside : 'domain.json';
  const field = file === beside ? rest : problem.field;
  if (!file.endsWith('.json')) return { ...problem, file, field };
  const line = key === undefined ? undefined : readSingle(files[file]!).lineOf(field);
  // A script is one line of its file, so its own line goes with the message.
  const inScript = problem.code === 'script_error' &&
    problem.line && { detail: `${problem.detail} (line ${problem.line})` };
  return { ...problem, ...inScript, file, field, line };
}

export function domainFromFiles(files: DomainFiles): Parsed<DomainSource> {
  let file: DomainFile = 'domain.json';
  try {
    const manifest = readSingle(files[file] ?? '').value;
    const read = (name: DomainFile): Json | undefined => {
      file = name;
      return files[name]?.trim() ? readSingle(files[name]).value : undefined;
    };
    const checks = read('checks.json');
    const policy = Object.fromEntries(
      LANGS.flatMap((lang) => (files[`policy.${lang}.md`] ? [[lang, unix(files[`policy.${lang}.md`])]] : [])),
    );
    const beside = {
      schema: unix(files['schema.sql']),
      seed: unix(files['seed.sql']),
      policy: Object.keys(policy).length > 0 ? policy : undefined,
      personas: read('personas.json'),
      // An empty list leaves any that `domain.json` holds.
      checks: Array.isArray(checks) && checks.length === 0 ? undefined : checks,
    };
    const present = Object.fromEntries(Object.entries(beside).filter(([, value]) => value !== undefined));
    const parsed = parseShape(domainSchema, isObject(manifest) ? { ...manifest, ...present } : manifest);
    if (parsed.problems) return { problems: parsed.problems.map((problem) => locateInFiles(problem, files)) };
    // The file's base64 was made from its bytes, so its megabytes are not checked again with every edit.
    return files.database === undefined ? parsed : { value: { ...parsed.value, database: files.database } };
  } catch (error) {
    return { problems: [{ ...toProblem(error), file }] };
  }
}
