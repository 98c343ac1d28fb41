import { expect, test } from 'vitest';
import { choiceNamed, settingsFrom } from './settings.ts';

const model = (name) => ({ kind: 'model', name });
const [SCRIPT, REFERENCE, FUNCTION] = ['script', 'reference', 'function'].map((kind) => ({ kind }));

test.each([
  [{ agent: choiceNamed('careless') }, { agent: { kind: 'rules', name: 'careless' }, customer: SCRIPT }],
  [{ agent: choiceNamed('reference') }, { agent: REFERENCE, customer: REFERENCE }],
  [
    { agent: choiceNamed('openai/gpt-4o'), customer: 'small', judge: 'strict', maxTurns: 3 },
    { agent: model('openai/gpt-4o'), customer: model('small'), judge: model('strict'), maxTurns: 3 },
  ],
  [
    { agent: { model: 'careful' }, customer: { model: 'script' } },
    { agent: model('careful'), customer: model('script') },
  ],
  [
    { agent: () => '', customer: () => undefined },
    { agent: FUNCTION, customer: FUNCTION },
  ],
])('the choices %j make a run’s settings', (choices, settings) => {
  expect(settingsFrom(choices)).toEqual(settings);
});
