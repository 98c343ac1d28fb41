import type { DomainRef } from './domain.ts';

export function domainId(ref: DomainRef): string {
  return typeof ref === 'string' ? ref.split('@')[0]! : ref.id;
}

const domainTexts = new WeakMap<object, string>();

/** The same text for any two references to the same domain. A SQLite file is appended, since JSON would copy it. */
export function domainKey(ref: DomainRef): string {
  if (typeof ref === 'string') return ref;
  if (!domainTexts.has(ref))
    domainTexts.set(ref, JSON.stringify({ ...ref, database: undefined }) + (ref.database ?? ''));
  return domainTexts.get(ref)!;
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
