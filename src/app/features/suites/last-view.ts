import { formatRoute, type Query } from '../../base/routes/address.ts';
import { recall, remember } from '../../base/storage/local.ts';

/** Notes what is chosen and open in a suite's report, for this tab. */
export function keepView(suiteId: string, query: Query): void {
  remember(`suiteView.${suiteId}`, query, 'sessionStorage');
}

/** The address of a suite's report as it was last seen, or else with this agent chosen. */
export function lastViewOf(suiteId: string, agent: string | undefined): string {
  return formatRoute(['suites', suiteId], recall<Query>(`suiteView.${suiteId}`, 'sessionStorage') ?? { agent });
}
