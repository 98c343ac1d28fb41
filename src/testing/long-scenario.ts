import type { Scenario } from '../core/scenario/scenario.ts';

const ORDERS = ['o_99812', 'o_88123', 'o_77104', 'o_66321', 'o_55013'];

/** A shop scenario whose reference looks orders up and adds notes to them, by turns. */
export function longScenario(length: number): Scenario {
  const actions = Array.from({ length }, (_, index) => {
    const order_id = ORDERS[Math.floor(index / 2) % ORDERS.length]!;
    return index % 2 === 0
      ? { tool: 'get_order', args: { order_id } }
      : { tool: 'add_note', args: { order_id, note: `Note ${index}.` } };
  });
  return { id: 'long', domain: 'shop@2', script: ['Check my orders.'], actions } as Scenario;
}
