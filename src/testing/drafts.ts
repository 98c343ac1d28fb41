import { Drafts } from '../app/base/storage/drafts.ts';

/** A Web Storage in memory, holding these values under the page's prefix. Set `full` to make it refuse writes. */
export function webStorage(values = {}) {
  const items = new Map(Object.entries(values).map(([key, value]) => [`rehearsal.${key}`, JSON.stringify(value)]));
  return {
    full: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      if (this.full) throw new Error('QuotaExceededError');
      items.set(key, value);
    },
  };
}

/** One tab's drafts. Tabs that are given one `local` share it. */
export function draftsOn({ session = webStorage(), local = webStorage(), onUnsaved = () => {} } = {}) {
  return new Drafts([() => session, () => local], onUnsaved);
}
