import { engine, workerStarted } from './base/engine/engine.ts';

// The worker seeds the shop while this thread starts React and draws the page. A new worker gets no message while this
// thread is busy, so the page waits for its first word.
const seeding = engine.describe('shop@2').catch(() => {});
void Promise.race([workerStarted, seeding]).then(() => import('./screens/start.tsx'));
