import { expect, test } from 'vitest';
import { gather } from './gather.ts';

async function gathered(files) {
  const placed = Object.entries(files).map(([path, text]) => ({
    path,
    file: new File([text], path.split('/').at(-1)),
  }));
  return Object.fromEntries((await gather(placed)).map(({ path, beside }) => [path, beside.map((each) => each.path)]));
}

test('each run’s folder keeps its own simulations, and its other files are left out', async () => {
  const paths = [
    'a/results.json',
    'a/simulations/1.json',
    'a/run.log',
    'b/results.json',
    'b/simulations/2.json',
    'simulations/old.json',
  ];
  expect(await gathered(Object.fromEntries(paths.map((path) => [`all/${path}`, ''])))).toEqual({
    'all/a/results.json': ['simulations/1.json'],
    'all/b/results.json': ['simulations/2.json'],
    'all/simulations/old.json': [],
  });
});

test('loose files are told by their content and their names', async () => {
  const files = {
    '1.json': '{"termination_reason": ""}',
    'results.json': '{"environment_info": {}}',
    'whole.json': '{"environment_info": {}, "termination_reason": ""}',
    'split_tasks.json': '',
    'tasks.json': '',
  };
  expect(await gathered(files)).toEqual({
    'results.json': ['simulations/1.json'],
    'whole.json': [],
    'tasks.json': ['split_tasks.json'],
  });
});
