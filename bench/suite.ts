import { startProvider } from '../src/testing/provider.ts';
import { cli, scratchFile } from './inputs.ts';
import { figure, ms, timed } from './measure.ts';

const [RUNS, CONCURRENCY, DELAY_MS] = [400, 16, 300];
const order = { order_id: 'o_99812' };
const REPLIES = [
  { calls: [{ name: 'get_order', args: order }] },
  'Shall I refund 199?',
  { calls: [{ name: 'refund_order', args: { ...order, amount: 199 } }] },
  'Refunded 199.',
];

/** The whole command, start-up included, against a server that answers after a fixed delay. */
export async function suite(): Promise<void> {
  const provider = await startProvider({
    delayMs: DELAY_MS,
    respond: ({ body }) => REPLIES[body.messages.filter(({ role }) => role === 'assistant').length]!,
  });
  const scenario = {
    id: 'refund',
    script: ['Refund o_99812.', 'Yes.', '###STOP###'],
    actions: [{ tool: 'refund_order', args: { ...order, amount: 199 } }],
  };
  const options = [
    '--agent',
    'test-model',
    '--base-url',
    provider.baseUrl,
    '--trials',
    `${RUNS}`,
    '--concurrency',
    `${CONCURRENCY}`,
    '--out',
    scratchFile('runs.jsonl', ''),
  ];
  let printed = '';
  const time = await timed(
    async () => (printed = await cli('run', scratchFile('refund.json', JSON.stringify(scenario)), ...options)),
  );
  await provider.close();
  if (printed.match(/Passed/g)?.length !== RUNS) throw new Error('The suite did not pass, so its time means nothing.');
  const ideal = (provider.requests.length * DELAY_MS) / CONCURRENCY;
  figure(
    `${RUNS} runs at concurrency ${CONCURRENCY}`,
    time / ideal,
    '× ideal',
    { atMost: 1.1 },
    `${ms(time)} against ${ms(ideal)}`,
  );
}
