import { engine, workerStarted } from './base/engine/engine.ts';

// The worker seeds the shop while this thread starts React and draws the page. A new worker gets no message while this
// thread is busy, so the page waits for its first word.
const seeding = engine.describe('shop@2').catch(() => {});
void Promise.race([workerStarted, seeding]).then(() => {
  // Only a link needs the code that reads one, and it is fetched beside the page's.
  if (/^#\w/.test(location.hash)) import('./base/background/links.ts').catch(() => {});
  return import('./screens/start.tsx');
});
