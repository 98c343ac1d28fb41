import { expect, test } from 'vitest';
import { TESTS } from '../../../core/scenario/match.ts';
import { engine } from '../../../testing/engine.ts';
import { schemaFor } from './scenario-schema.ts';

function unexplained(schema, path = '') {
  if (typeof schema !== 'object' || schema === null) return [];
  const { properties = {}, allOf: _toolArguments, ...rest } = schema;
  return [
    ...Object.entries(properties).flatMap(([key, child]) => [
      ...(child.description ? [] : [`${path}.${key}`]),
      ...unexplained(child, `${path}.${key}`),
    ]),
    ...Object.values(rest).flatMap((child) => unexplained(child, path)),
  ];
}

test.each(['en', 'zh'])('every key and test of a scenario has help in %s', async (lang) => {
  const schema = schemaFor(await engine.describe('shop'), lang);
  expect(unexplained(schema)).toEqual([]);
  expect(Object.keys(schema.definitions.pattern.properties).sort()).toEqual(Object.keys(TESTS).sort());
  const { faults, script, limits, expectedTrajectory } = schema.properties;
  expect(faults.items.properties.when.description).not.toBe(script.items.anyOf[1].properties.when.description);
  expect(limits.properties.calls.description).not.toBe(expectedTrajectory.properties.calls.description);
});

test('waive offers the domain’s checks by their rules, and allowed its tools', async () => {
  const { waive, expectedTrajectory } = schemaFor(await engine.describe('shop'), 'zh').properties;
  expect(waive.items.enumDescriptions[waive.items.enum.indexOf('refund-cap')]).toBe('退款不得超过订单总额。');
  expect(expectedTrajectory.properties.allowed.items.enum).toContain('get_order');
});

test('a script line is offered the customer’s tools, and the reference those of both sides', async () => {
  const { script, actions, customerTools } = schemaFor(await engine.describe('router'), 'en').properties;
  const offered = (calls) => calls.allOf[0].items.properties.tool.enum;
  expect(offered(script.items.anyOf[1].properties.do)).toEqual(customerTools.items.enum);
  expect(customerTools.items.enum).toContain('restart_router');
  expect(customerTools.items.enum).not.toContain('get_line');
  expect(offered(actions)).toEqual(expect.arrayContaining(['get_line', 'restart_router']));
});
