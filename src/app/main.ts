import { engine } from './engine.ts';

// The worker compiles SQLite and seeds the shop while this thread loads and draws the page.
engine.describe('shop@1').catch(() => {});
void import('./shell/start.tsx');
