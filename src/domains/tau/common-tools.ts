import type { Tool } from '../../core/domain/domain.ts';
import { asText } from './arguments.ts';
import { calculate } from './calculator/calculate.ts';
import { Records } from './records.ts';
import { objectOf, text, USER_ID } from './schema.ts';

const users = new Records('users', 'user');

export const COMMON_TOOLS: Tool[] = [
  {
    name: 'get_user_details',
    description: "Reads a customer's profile, with their payment methods and the ids of what they have bought.",
    parameters: objectOf({ user_id: USER_ID }),
    run: (args, context) => users.get(context, args.user_id),
  },
  {
    name: 'calculate',
    description: 'Works out an arithmetic expression, rounded to two decimal places.',
    parameters: objectOf({
      expression: text("Only digits, + - * / ( ) . and spaces, for example '(120 - 95.5) * 2'."),
    }),
    run: (args) => calculate(asText(args.expression, 'expression')),
  },
  {
    name: 'think',
    description: 'A scratchpad for reasoning. It reads nothing and changes nothing, and the customer does not see it.',
    parameters: objectOf({ thought: text('What you want to note down.') }),
    run: () => '',
  },
  {
    name: 'transfer_to_human_agents',
    description:
      'Hands the customer over to a person, which ends the conversation. It is a last resort, for a customer who asks for one or a request that the other tools cannot serve.',
    parameters: objectOf({ summary: text('What the person taking over needs to know.') }),
    terminal: true,
    run: () => 'Transfer successful',
  },
];
