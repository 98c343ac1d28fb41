/** The two who talk. Each has its own tools, and sees only its own calls. */
export const SIDES = ['agent', 'customer'] as const;
export type Side = (typeof SIDES)[number];

/** The error of a call to the other side's tool. */
export const OTHER_SIDE = 'other_side';

interface Sided {
  name: string;
  side?: Side;
}

export function toolsOf<Tool extends Sided>({ tools }: { tools: Tool[] }, wanted: Side): Tool[] {
  return tools.filter(({ side = 'agent' }) => side === wanted);
}

/** Whose tool this is. An unknown one counts as the agent's. */
export function sideOf({ tools }: { tools: Sided[] }, tool: string): Side {
  return tools.find(({ name }) => name === tool)?.side ?? 'agent';
}

/** The customer's tools in one scenario, which may offer only some of them. */
export function customerToolsOf<Tool extends Sided>(
  domain: { tools: Tool[] },
  { customerTools }: { customerTools?: string[] },
): Tool[] {
  return toolsOf(domain, 'customer').filter(({ name }) => customerTools?.includes(name) ?? true);
}

/** Whether the customer has tools too. Only then is it worth saying who made a call. */
export const hasTwoSides = (domain: { tools: Sided[] }): boolean => toolsOf(domain, 'customer').length > 0;
