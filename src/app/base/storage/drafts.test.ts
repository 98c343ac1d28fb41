import { expect, test, vi } from 'vitest';
import { prettyJson } from '../../../formats/pretty-json.ts';
import { draftsOn, webStorage } from '../../../testing/drafts.ts';
import { Drafts } from './drafts.ts';
import { upgradeDrafts } from './upgrade-drafts.ts';

test('each tab keeps its own draft of one text, and a new tab gets the last', () => {
  const local = webStorage();
  const [first, second] = [draftsOn({ local }), draftsOn({ local })];
  first.write('lesson', 'a', 'one');
  second.write('lesson', 'a', 'two');
  expect([first, second, draftsOn({ local })].map((tab) => tab.read('lesson', 'a'))).toEqual(['one', 'two', 'two']);
});

test('kinds do not share drafts, an emptied text is a draft, and a drop can be undone', () => {
  const drafts = draftsOn();
  drafts.write('lesson', 'a', '');
  drafts.write('adaptation', 'a', 'adapted');
  const restore = drafts.drop('lesson', 'a');
  expect([...drafts.list('lesson')]).toEqual([]);
  expect([...drafts.list('adaptation')]).toEqual([['a', 'adapted']]);
  restore();
  expect([...drafts.list('lesson')]).toEqual([['a', '']]);
});

test('with Web Storage blocked, editing goes on and the trouble is told', () => {
  const onUnsaved = vi.fn();
  const blocked = () => {
    throw new Error('SecurityError');
  };
  upgradeDrafts(blocked);
  const drafts = new Drafts([blocked, blocked], onUnsaved);
  drafts.write('lesson', 'a', 'typed');
  expect([...drafts.list('lesson')]).toEqual([['a', 'typed']]);
  expect(onUnsaved).toHaveBeenCalledOnce();
});

test('an older text in a full area does not hide the newer one after a reload', () => {
  const areas = { session: webStorage(), local: webStorage() };
  const drafts = draftsOn(areas);
  drafts.write('lesson', 'a', 'old');
  areas.session.full = true;
  drafts.write('lesson', 'a', 'new');
  expect(draftsOn(areas).read('lesson', 'a')).toBe('new');
});

function upgraded(values) {
  const local = webStorage(values);
  upgradeDrafts(() => local);
  return { drafts: draftsOn({ local }), local };
}

test('version 1 drafts of scenarios, domains and lessons open, and stay dropped once dropped', () => {
  const edits = { files: { 'seed.sql': '-- mine' }, revision: 2 };
  const { drafts, local } = upgraded({
    'draft.shop.en.A-01': '{"id": ',
    'draft.domain.my.hotel': edits,
    'draft.lesson.leak': 'own',
    'draft.lesson.my-the-hash': 'either',
  });
  expect([...drafts.list('scenario')]).toEqual([['shop.en.A-01', { text: '{\n  "domain": "shop@1","id": ' }]]);
  expect(drafts.read('domain', 'my.hotel')).toEqual(edits);
  expect(Object.fromEntries(drafts.list('lesson'))).toEqual({ leak: 'own', 'my-the-hash': 'either' });
  expect([...drafts.list('adaptation')]).toEqual([['the-hash', 'either']]);
  drafts.drop('lesson', 'leak');
  upgradeDrafts(() => local);
  expect(drafts.read('lesson', 'leak')).toBeUndefined();
});

test('version 1’s open draft gives the place, and a draft unless it was a saved scenario left as it was', () => {
  const scenario = { id: 'mine' };
  const open = (entry, rest) => ({ entry: { key: 'k', scenario, ...entry }, text: prettyJson(scenario), ...rest });
  const untouched = upgraded({ 'draft.open': open({ stored: { revision: 3 } }, { run: { id: 'r' } }) }).drafts;
  expect(untouched.read('place', 'scenarios')).toEqual({ key: 'k', run: 'r' });
  expect(untouched.read('scenario', 'k')).toBeUndefined();
  const edited = upgraded({ 'draft.open': open({ stored: { revision: 3 } }, { text: '{' }), 'draft.k': '{' }).drafts;
  expect(edited.read('scenario', 'k')).toEqual({ text: '{\n  "domain": "shop@1",', revision: 3 });
  const inNoSet = upgraded({ 'draft.open': open({}, { loose: true }) }).drafts;
  const { text, base } = inNoSet.read('scenario', 'k');
  expect([JSON.parse(text), base]).toEqual(Array(2).fill({ id: 'mine', domain: 'shop@1' }));
});

test.each([
  ['{"domain": "library"} // mine', '{"domain": "library@1"} // mine'],
  ['{"domain": "my-hotel"}', '{"domain": "my-hotel"}'],
  ['{"domain": "hotel"}', '{"domain": "hotel"}'],
  ['// {\n{"metadata": {"domain": "shop"}}', '// {\n{\n  "domain": "shop@1","metadata": {"domain": "shop"}}'],
  ['no JSON', 'no JSON'],
])('the version 1 draft %j stays on the domain that it was typed for', (typed, text) => {
  expect(upgraded({ 'draft.k': typed }).drafts.read('scenario', 'k')).toEqual({ text });
});

test('a version 1 draft that cannot be moved for lack of room waits for the next visit', () => {
  const local = webStorage({ 'draft.lesson.leak': 'own' });
  for (local.full of [true, false]) upgradeDrafts(() => local);
  expect(draftsOn({ local }).read('lesson', 'leak')).toBe('own');
});
