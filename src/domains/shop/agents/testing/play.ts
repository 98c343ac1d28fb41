import { readFileSync } from 'node:fs';
import { playScript } from '../../../../testing/engine.ts';

export function loadSet(domain, lang) {
  const file = new URL(`../../../../../datasets/${domain}/scenarios.${lang}.jsonl`, import.meta.url);
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const SUMMARIES = {
  refund_order: (args) => `refund ${args.order_id} ${args.amount}`,
  cancel_order: (args) => `cancel ${args.order_id}`,
  update_shipping_address: (args) => `address ${args.order_id} ${args.new_address}`,
  add_note: (args) => `note ${args.order_id} ${args.note}`,
  escalate_to_human: () => 'human',
};

/** Says the lines to an agent. Gives what it tried to do, lookups aside, and all that it said. */
export async function converse(agent, script) {
  const { run, result } = await playScript({ id: 'wording', script }, agent);
  const moves = run.events.filter((event) => event.type === 'agent');
  return {
    did: moves.flatMap(({ calls }) => calls.flatMap(({ tool, args }) => SUMMARIES[tool]?.(JSON.parse(args)) ?? [])),
    said: moves.map(({ text }) => text).join('\n'),
    end: result.end,
  };
}
