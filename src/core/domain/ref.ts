import type { DomainRef } from './domain.ts';

export function domainId(ref: DomainRef): string {
  return typeof ref === 'string' ? ref.split('@')[0]! : ref.id;
}

const domainTexts = new WeakMap<object, string>();

/** The same text for any two references to the same domain. */
export function domainKey(ref: DomainRef): string {
  if (typeof ref === 'string') return ref;
  if (!domainTexts.has(ref)) domainTexts.set(ref, JSON.stringify(ref));
  return domainTexts.get(ref)!;
}
