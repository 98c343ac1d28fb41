import { COMMON_TOOLS } from '../tau/common-tools.ts';
import { typedTools } from './typed-tools.ts';

/** What airline and retail share. There is no `think`, and a transfer ends nothing. */
export const TAU2_COMMON_TOOLS = typedTools(
  COMMON_TOOLS.filter(({ name }) => name !== 'think'),
  {
    transfer_to_human_agents: {
      description:
        'Hands the customer over to a person. It is a last resort, for a customer who asks for one or a request that the other tools cannot serve.',
      terminal: false,
    },
  },
);
