import { expect, test } from 'vitest';
import { adjusting } from './adjust.ts';
import { toEndpoint } from './connection.ts';
import { Failure } from './failure.ts';
import { redacting } from './redact.ts';
import { retrying } from './retry.ts';
import { HELLO, KEY } from './testing/setup.ts';
import { createThrottle, throttled } from './throttle.ts';

test('any protocol gets adjustments, retries, the throttle and a hidden key from the wrappers', async () => {
  const endpoint = toEndpoint({ baseUrl: 'http://127.0.0.1/v1', apiKey: KEY, model: 'parrot' });
  const [sent, activities, throttle] = [[], [], createThrottle()];
  const faults = [
    new Failure(endpoint, 'provider_refused', '', { complaint: 'Too loud' }),
    new Failure(endpoint, 'server_error'),
  ];
  const protocol = {
    toBody: (_, { messages }) => messages[0].text.toUpperCase(),
    adjustments: [{ named: /loud/, applies: () => true, apply: (body) => body.toLowerCase(), record: { loud: null } }],
    async send(_, body, { watch }) {
      sent.push(body);
      if (faults.length > 0) throw faults.shift();
      watch({ type: 'text', text: KEY });
      return { text: `${body} ${KEY}`, calls: [] };
    },
  };
  const bare = redacting(adjusting(protocol, endpoint), endpoint.redact);
  const model = retrying(throttled(bare, throttle), {
    baseUrl: 'here',
    model: 'parrot',
    throttle,
    retry: { baseMs: 1 },
  });
  const reply = await model(
    { prompt: '', messages: [HELLO], temperature: 0 },
    { watch: (activity) => activities.push(activity) },
  );
  expect(reply).toMatchObject({ by: { name: 'parrot' }, text: 'hello [key]', adjusted: { loud: null } });
  expect(sent).toEqual(['HELLO', 'hello', 'hello']);
  expect(activities).toMatchObject([{ type: 'retry' }, { type: 'text', text: '[key]' }]);
  expect(throttle.tallyOf('here parrot').successes).toBe(1);
});
