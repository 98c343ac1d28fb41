import type { DomainRef } from './domain.ts';
import type { DomainSource } from './source.ts';

export function domainId(ref: DomainRef): string {
  return typeof ref === 'string' ? ref.split('@')[0]! : ref.id;
}

const domainTexts = new WeakMap<DomainSource, { withoutFile: string; whole: string }>();

/** A SQLite file is appended, which copies nothing until the whole text is read. */
function textsOf(source: DomainSource): { withoutFile: string; whole: string } {
  if (!domainTexts.has(source)) {
    const withoutFile = JSON.stringify({ ...source, database: undefined });
    domainTexts.set(source, { withoutFile, whole: withoutFile + (source.database ?? '') });
  }
  return domainTexts.get(source)!;
}

/** The same text for any two references to the same domain. */
export function domainKey(ref: DomainRef): string {
  return typeof ref === 'string' ? ref : textsOf(ref).whole;
}

/** Whether two references have the same key, without copying a SQLite file into one. */
export function haveSameKey(a: DomainRef, b: DomainRef): boolean {
  if (a === b || typeof a === 'string' || typeof b === 'string') return a === b;
  return textsOf(a).withoutFile === textsOf(b).withoutFile && (a.database ?? '') === (b.database ?? '');
}

/** The domain that a program makes by giving another tools that no file can hold, as in `shop@2+promote+demote`. */
export function withFunctionTools(ref: DomainRef, names: string[]): DomainRef {
  return typeof ref === 'string' ? [ref, ...names].join('+') : { ...ref, functionTools: names };
}

/** The reverse of `withFunctionTools`. Any other domain is its own base, with no names. */
export function splitFunctionTools(ref: DomainRef): { base: DomainRef; names: string[] } {
  if (typeof ref === 'string') {
    const [base = '', ...names] = ref.split('+');
    return { base, names };
  }
  const { functionTools: names, ...base } = ref;
  return names ? { base, names } : { base: ref, names: [] };
}
