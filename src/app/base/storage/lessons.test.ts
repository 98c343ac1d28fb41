import { expect, test } from 'vitest';
import { eachStorage } from '../../../testing/storage.ts';
import { addLesson, replaceLesson } from './lessons.ts';

const titles = async (storage) =>
  [...(await storage.list('lessons')).values()].map(({ lesson }) => lesson.title).sort();

eachStorage('a user’s lessons', (newProfile) => {
  test('lessons of one name are kept apart, and an equal one is kept once, even when asked twice at once', async () => {
    const { storage } = await newProfile();
    const ids = await Promise.all([
      addLesson(storage, { id: 'mine', title: 'Week 3' }, '// typed'),
      addLesson(storage, { title: 'Week 3', id: 'mine' }),
      addLesson(storage, { id: 'mine', title: 'Week 4' }),
    ]);
    expect(ids[1]).toBe(ids[0]);
    expect(await titles(storage)).toEqual(['Week 3', 'Week 4']);
    expect((await storage.read('lessons', ids[0])).text).toBe('// typed');
  });

  test('a lesson keeps its place under a new name, and a save or a deletion can be undone', async () => {
    const { storage } = await newProfile();
    const id = await addLesson(storage, { id: 'mine', title: 'Week 3' });
    const undoSave = await replaceLesson(storage, id, { lesson: { id: 'renamed', title: 'Week 5' } });
    const undoDeletion = await replaceLesson(storage, id, undefined);
    expect(await titles(storage)).toEqual([]);
    await undoDeletion();
    expect(await storage.read('lessons', id)).toMatchObject({ id, lesson: { title: 'Week 5' } });
    await undoSave();
    expect(await titles(storage)).toEqual(['Week 3']);
  });
});
