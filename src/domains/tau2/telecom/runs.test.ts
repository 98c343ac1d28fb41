import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tryParseJson } from '../../../core/json.ts';
import { openWorld } from '../../../core/run/open-world.ts';
import { unguarded } from '../../../core/run/played-call.ts';
import { executeCall } from '../../../core/world/execute-call.ts';
import { tau2Dir, tauTitle } from '../../../testing/tau.ts';
import { tauImage } from '../../tau/testing/world.ts';

const folder = tau2Dir && join(tau2Dir, 'runs');
const files = (folder ? readdirSync(folder) : []).filter((name) => /telecom.*\.json$/.test(name));

/** The one difference allowed: upstream repeats an amount as the model spelled it. */
function comparable(result) {
  const text = result.replace(/(added|refueling:) (\d+)\.0 GB/g, '$1 $2 GB');
  return tryParseJson(text) ?? text;
}

describe.skipIf(!tau2Dir)(tauTitle("telecom's recorded runs", tau2Dir), () => {
  test.for(files)('every result in %s is ours too', { timeout: 60_000 }, async (file) => {
    const { info, tasks, simulations } = JSON.parse(readFileSync(join(folder, file), 'utf8'));
    const image = await tauImage(`tau2-telecom${info.user_info.implementation === 'dummy_user' ? '-solo' : ''}`);
    expect.hasAssertions();
    for (const { id, task_id, messages } of simulations) {
      const steps = tasks.find((task) => task.id === task_id).initial_state.initialization_actions;
      const prepare = steps.map((step) => ({ tool: step.func_name, args: step.arguments }));
      const world = openWorld(image, { prepare }, unguarded);
      const calls = messages.flatMap(({ tool_calls }) => tool_calls ?? []);
      for (const [index, { content, error }] of messages.filter(({ role }) => role === 'tool').entries()) {
        const { name, arguments: args, requestor } = calls[index];
        const side = requestor === 'user' ? 'customer' : 'agent';
        const ours = executeCall(world, { tool: name, args: JSON.stringify(args) }, side);
        const place = `${id}, call ${index + 1}, ${name}`;
        expect(!!ours.error, place).toBe(!!error);
        if (!error) expect(comparable(ours.result), place).toEqual(comparable(content));
      }
      world.close();
    }
  });
});
