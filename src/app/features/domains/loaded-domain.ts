import type { DomainInfo, DomainRef } from '../../../core/domain/domain.ts';
import type { Engine } from '../../../core/engine/engine.ts';

/** A domain that has been seeded, with the engine that holds it. */
export interface LoadedDomain {
  engine: Engine;
  source: DomainRef;
  info: DomainInfo;
}
