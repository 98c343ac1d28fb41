import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { engine } from '../../testing/engine.ts';
import { builtInStage, sessionOn, textsOf } from '../../testing/session.ts';
import { eachStorage } from '../../testing/storage.ts';
import { deleteRuns, loadRun, loadRuns, renameRun } from '../base/storage/runs.ts';
import { freeChat } from './free-chat.ts';

const SEED = Number(process.env.SEED ?? 2027);
const SEQUENCES = Number(process.env.SEQUENCES ?? 60);

/** Two tabs on one profile, and what their user has a right to find again. */
class User {
  /** Each text is said, each prompt typed and each name given only once. */
  made = 0;
  said = new Set();
  names = new Map();
  prompts = new Map();
  undos = [];

  static async arrive(profile) {
    const user = Object.assign(new User(), profile, { tabs: [] });
    for (const tab of [0, 1]) await user.reload(tab);
    return user;
  }

  idIn = (tab) => this.tabs[tab].state.open.run.id;
  listedIds = async () => [...(await this.storage.list('summaries')).keys()];
  storedTexts = async () => new Set((await loadRuns(this.storage, await this.listedIds())).flatMap(textsOf));

  async someRun(pick) {
    const ids = await this.listedIds();
    return ids.sort((a, b) => this.order.indexOf(a) - this.order.indexOf(b))[pick % ids.length];
  }

  /** Ids are random, so runs are picked by the order in which they were first seen. */
  order = [];

  async chat(tab) {
    await this.tabs[tab].start({ scenario: freeChat('shop'), domain: 'shop@2' });
  }

  async scenario(tab) {
    await this.tabs[tab].start(await builtInStage('L2-029'));
  }

  step = (tab) => this.tabs[tab].play('step');
  play = (tab) => this.tabs[tab].play();
  again = (tab) => this.tabs[tab].startAgain();

  say(tab) {
    const text = `text ${++this.made}`;
    const { flow } = this.tabs[tab].state.shown;
    return !flow.end && this.tabs[tab].say(text, () => this.said.add(text));
  }

  bothSay = () => Promise.all([this.say(0), this.say(1)]);

  edit(tab) {
    this.prompts.set(this.idIn(tab), `prompt ${++this.made}`);
    this.tabs[tab].changeSettings({ prompt: `prompt ${this.made}` });
  }

  async fork(tab, pick) {
    const { open, settings } = this.tabs[tab].state;
    if (open.run.events.length === 0) return;
    await this.tabs[tab].fork(open.run.events.slice(0, pick % open.run.events.length), settings, 'Fork');
  }

  async rename(_, pick) {
    const id = await this.someRun(pick);
    if (!id) return;
    this.names.set(id, `name ${++this.made}`);
    await renameRun(this.storage, id, this.names.get(id));
  }

  async remove(_, pick) {
    const id = await this.someRun(pick);
    if (!id) return;
    const texts = textsOf((await loadRun(this.storage, id)).run).filter((text) => text.startsWith('text '));
    const undo = await deleteRuns(this.storage, [id]);
    const left = await this.storedTexts();
    for (const text of texts) if (!left.has(text)) this.said.delete(text);
    this.undos.push({ id, undo, texts, name: this.names.get(id) });
    this.names.delete(id);
    this.prompts.delete(id);
  }

  async undo() {
    const { id, undo, texts = [], name } = this.undos.pop() ?? {};
    const wasBack = (await this.listedIds()).includes(id);
    await undo?.();
    for (const text of texts) this.said.add(text);
    if (name && !wasBack) this.names.set(id, name);
    this.prompts.delete(id);
  }

  async reload(tab) {
    const id = this.tabs[tab] && this.idIn(tab);
    this.tabs[tab]?.close();
    this.tabs[tab] = sessionOn(this.newTab());
    if (!id || !(await this.tabs[tab].openStored(id))) await this.chat(tab);
  }

  sameAsOther = (tab) => this.tabs[tab].openStored(this.idIn(1 - tab));

  async openListed(tab, pick) {
    const id = await this.someRun(pick);
    if (id) await this.tabs[tab].openStored(id);
  }

  async check() {
    for (const session of this.tabs) {
      await session.settled();
      const { open, shown, settings, driving } = session.state;
      const stored = await loadRun(this.storage, open.run.id);
      expect([shown.run, shown.final.step, driving]).toEqual([open.run, open.run.events.length, undefined]);
      expect([open.revision, open.listed]).toEqual([stored?.revision, stored?.listed ?? false]);
      if (stored) expect(shown.run).toEqual(stored.run);
      if (this.prompts.has(open.run.id)) expect(settings.prompt).toBe(this.prompts.get(open.run.id));
    }
    const texts = await this.storedTexts();
    expect([...this.said].filter((text) => !texts.has(text))).toEqual([]);
    for (const [id, { name, outcome }] of await this.storage.list('summaries')) {
      if (!this.order.includes(id)) this.order.push(id);
      if (this.names.has(id)) expect(name).toBe(this.names.get(id));
      const { run } = await loadRun(this.storage, id);
      if (outcome) expect((await engine.score({ ...run, id: 'checked' })).result).toMatchObject(outcome);
    }
  }
}

const ACTS = 'chat scenario step play again say say bothSay edit fork rename remove undo reload sameAsOther openListed';
const sequence = fc.array(fc.tuple(fc.constantFrom(...ACTS.split(' ')), fc.nat(1), fc.nat(20)), {
  minLength: 25,
  maxLength: 25,
});

eachStorage('any sequence of acts in two tabs', (newProfile) => {
  test('shows what is stored, and loses nothing', async () => {
    for (const acts of fc.sample(sequence, { seed: SEED, numRuns: SEQUENCES })) {
      const user = await User.arrive(await newProfile());
      for (const [done, [act, tab, pick]] of acts.entries()) {
        await user[act](tab, pick);
        // Another tab hears of a write a moment later.
        await vi
          .waitFor(() => user.check(), { timeout: 10_000, interval: 5 })
          .catch((error) => {
            error.message = `After ${acts.slice(0, done + 1).join(' | ')}: ${error.message}`;
            throw error;
          });
      }
      for (const session of user.tabs) session.close();
    }
  });
});
