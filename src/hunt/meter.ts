import { estimateTokens } from '../core/run/context-use.ts';
import { WastedReply, type AgentMove } from '../core/run/players.ts';
import { FIRST_STATE, type Spending } from './state.ts';

export class OutOfBudget extends Error {}

/** Counts a hunt's tokens, and sends no request that would not fit. What a provider does not report is estimated. */
export class Meter {
  private spent = FIRST_STATE.spent;
  private readonly onSpent: (spent: Spending) => void;

  constructor(onSpent: (spent: Spending) => void) {
    this.onSpent = onSpent;
  }

  async charge<Reply extends AgentMove>(
    who: 'hunter' | 'agent',
    limit: number,
    sent: unknown,
    ask: () => Reply | Promise<Reply>,
  ): Promise<Reply> {
    const input = estimateTokens(JSON.stringify(sent));
    if (this.spent.hunter + this.spent.agent + input > limit) throw new OutOfBudget();
    try {
      const reply = await ask();
      this.add(who, reply, input + estimateTokens(JSON.stringify([reply.text, reply.reasoning, reply.calls])));
      return reply;
    } catch (error) {
      // A request that failed or was stopped may still be billed.
      this.add(who, error instanceof WastedReply ? error : {}, input);
      throw error;
    }
  }

  private add(who: 'hunter' | 'agent', { usage }: Pick<AgentMove, 'usage'>, estimate: number): void {
    const reported = usage && usage.input > 0 ? usage.input + Math.max(0, usage.output) : undefined;
    this.spent = {
      ...this.spent,
      [who]: this.spent[who] + (reported ?? estimate),
      requests: this.spent.requests + 1,
      estimated: this.spent.estimated || reported === undefined,
    };
    this.onSpent(this.spent);
  }
}
