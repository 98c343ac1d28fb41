import type { DomainInfo } from '../domain/domain.ts';
import type { Run } from './events.ts';
import type { Flow } from './flow.ts';
import type { EventOutcome } from './history.ts';

/** A run with what its replay made of it. */
export interface Replayed {
  run: Run;
  domain: DomainInfo;
  flow: Flow;
  /** One for each event. An entry stays the same object for as long as the run only grows. */
  outcomes: EventOutcome[];
}
