import { DEFAULT_CONVENTIONS } from '../core/domain/conventions.ts';
import type { Domain } from '../core/domain/domain.ts';

/** For logs of an agent with its own tools: there is no database, and results are taken as they were recorded. */
export const noneDomain: Domain = {
  id: 'none',
  version: 1,
  title: { en: 'No database', zh: '无数据库' },
  now: '2026-01-01T00:00:00Z',
  snapshot: [],
  hashIgnore: [],
  policy: '',
  personas: [],
  tools: [],
  // An agent with tools of its own reports each call as a message.
  conventions: { ...DEFAULT_CONVENTIONS, results: 'recorded', agentMessages: { limit: 1000, per: 'turn' } },
  populate: () => {},
};
