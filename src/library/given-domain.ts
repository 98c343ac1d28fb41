import type { DomainRef } from '../core/domain/domain.ts';
import { domainSchema } from '../core/domain/schema.ts';
import { parseShape } from '../core/shape.ts';
import { failure } from './failure.ts';

/** A domain as a program gave it. An object is checked as a file would be, and gets the same defaults. */
export function givenDomain<Ref extends DomainRef | undefined>(ref: Ref): Ref | DomainRef {
  if (typeof ref !== 'object') return ref;
  const { value, problems } = parseShape(domainSchema, ref, ['domain']);
  if (problems) throw failure(problems);
  return value;
}
