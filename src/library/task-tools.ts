import type { PolicyCheck } from '../core/domain/checks.ts';
import type { DomainRef, Status, Tool } from '../core/domain/domain.ts';
import { withFunctionTools } from '../core/domain/ref.ts';
import { toolsOf } from '../core/domain/sides.ts';
import type { DomainSource, ToolSource } from '../core/domain/source.ts';
import { own } from '../core/json.ts';
import { librarySource } from '../domains/library/source.ts';
import { libraryVersion1 } from '../domains/library/version-1.ts';
import { pinDomain } from '../domains/names.ts';
import { routerSource } from '../domains/router/source.ts';
import { shopSource } from '../domains/shop/source.ts';
import { shopVersion1 } from '../domains/shop/version-1.ts';

export type Tools = (ToolSource | Tool)[];

const SOURCES: Record<string, DomainSource> = {
  'shop@1': shopVersion1,
  'shop@2': shopSource,
  'library@1': libraryVersion1,
  'library@2': librarySource,
  'router@1': routerSource,
};

/** The tools that replace the domain's. Naming the shop's own changes nothing. */
export function replacing(tools: Tools | undefined): Tools | undefined {
  const areShops = tools?.length === shopSource.tools.length && shopSource.tools.every((tool) => tools.includes(tool));
  return areShops ? undefined : tools;
}

/** The domain's checks, as far as they are about tools that it still has. */
function checksOn(tools: Tools, checks: PolicyCheck[] | undefined): PolicyCheck[] | undefined {
  const present = (names: string[]): string[] => names.filter((name) => tools.some((tool) => tool.name === name));
  const narrowed = <Part extends { tools: string[] }>(part: Part): Part[] =>
    present(part.tools).length > 0 ? [{ ...part, tools: present(part.tools) }] : [];
  return checks?.flatMap((check): PolicyCheck[] => {
    if (check.kind === 'order')
      return present(check.after).length > 0 ? narrowed({ ...check, after: present(check.after) }) : [];
    if (check.kind !== 'private') return 'tools' in check ? narrowed(check) : [check];
    const results = check.results.flatMap(narrowed);
    return results.length > 0 ? [{ ...check, results }] : [];
  });
}

/** A domain with these tools in place of its own. The customer's stay, unless some of these are the customer's. */
export function retooled<
  Kind extends Tools[number],
  Base extends { tools: Kind[]; checks?: PolicyCheck[]; status?: Status },
>(base: Base, given: Kind[]): Base {
  const isTaken = ({ name }: Kind): boolean => given.some((tool) => tool.name === name);
  const kept = toolsOf({ tools: given }, 'customer').length > 0 ? [] : toolsOf(base, 'customer');
  const tools = [...given, ...kept.filter((tool) => !isTaken(tool))];
  const hasStatus = base.status?.tools.every((name) => tools.some((tool) => tool.name === name));
  return {
    ...base,
    tools,
    checks: checksOn(tools, base.checks),
    ...(base.status && !hasStatus && { status: undefined }),
  };
}

function withTools(ref: DomainRef, tools: Tools): DomainRef {
  const source = typeof ref === 'string' ? own(SOURCES, ref) : ref;
  const functions = tools.filter((tool) => 'run' in tool);
  if (source && functions.length === 0) return retooled(source, tools);
  return withFunctionTools(
    ref,
    (source ? functions : tools).map(({ name }) => name),
  );
}

/**
 * Gives a function from a domain to the one that a task's tools make of it. SQL tools on a domain made of data are data
 * too, and replay anywhere. Any other mix is marked, so that a door which lacks the tools refuses it by their names.
 */
export function domainsWithTools(given: Tools | undefined): (ref: DomainRef) => DomainRef {
  const tools = replacing(given);
  const made = new Map<DomainRef, DomainRef>();
  return (ref) => {
    if (!made.has(ref)) made.set(ref, tools ? withTools(pinDomain(ref), tools) : ref);
    return made.get(ref)!;
  };
}
