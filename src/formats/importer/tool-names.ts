import type { Call } from '../../core/domain/call.ts';
import type { DomainInfo } from '../../core/domain/domain.ts';
import type { RunEvent } from '../../core/run/events.ts';
import type { Scenario } from '../../core/scenario/scenario.ts';

const MCP_PREFIX = /^mcp__.+?__(?=.)/;

/** `mcp__shop__get_order` is `get_order`, unless the domain or the scenario spells it with its prefix. */
export function withoutMcpPrefixes(events: RunEvent[], scenario: Scenario, { tools }: DomainInfo): RunEvent[] {
  const isSpelt = (tool: string): boolean =>
    tools.some(({ name }) => name === tool) || JSON.stringify(scenario).includes(JSON.stringify(tool));
  const renamed = (call: Call): Call => ({
    ...call,
    ...(MCP_PREFIX.test(call.tool) && !isSpelt(call.tool) && { tool: call.tool.replace(MCP_PREFIX, '') }),
    ...(call.nested && { nested: call.nested.map(renamed) }),
  });
  return events.map((event) => (event.type === 'agent' ? { ...event, calls: event.calls.map(renamed) } : event));
}
