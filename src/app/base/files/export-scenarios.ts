import type { DomainRef } from '../../../core/domain/domain.ts';
import type { Scenario } from '../../../core/scenario/scenario.ts';
import { download } from '../ui/download.ts';

/** A user's own domains go first in the file, so that it opens anywhere. */
export function exportScenarios(name: string, scenarios: readonly Scenario[], domains: readonly DomainRef[]): void {
  const records = [...domains.filter((domain) => typeof domain !== 'string'), ...scenarios];
  download(
    `${name}.jsonl`,
    records.map((record) => `${JSON.stringify(record)}\n`),
  );
}
