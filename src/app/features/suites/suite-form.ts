import { create } from 'zustand';
import type { Author } from '../../../core/run/events.ts';
import { recall, remember } from '../../base/storage/local.ts';
import type { Config } from './ConfigFields.tsx';
import { DEFAULT_CONCURRENCY } from './playing.ts';
import type { Spending } from './suites.ts';

export interface WantedAgent extends Omit<Config, 'prompt'> {
  /** Its edited prompts by domain, so that one domain's never plays in another. */
  prompts?: Record<string, string | undefined>;
}

interface SuiteForm {
  agents: WantedAgent[];
  customer: Author;
  /** The set's key. `tags` and `personas` filter it. */
  key?: string;
  tags: string[];
  personas: string[];
  trials: number;
  spending: Spending;
  judgeLeftOut: boolean;
}

export const ruleAgent = (name: string): WantedAgent => ({ agent: { kind: 'rules', name } });

const BLANK: SuiteForm = {
  agents: [ruleAgent('careful')],
  customer: { kind: 'script' },
  tags: [],
  personas: [],
  trials: 1,
  spending: { concurrency: DEFAULT_CONCURRENCY },
  judgeLeftOut: false,
};

/** The form for a new suite. It outlives a reload and Start, since the next suite is mostly the last with one change. */
export const useSuiteForm = create<SuiteForm>(() => recall('suiteForm', 'sessionStorage') ?? BLANK);
useSuiteForm.subscribe((form) => remember('suiteForm', form, 'sessionStorage'));

export const chooseSet = (key: string): void => useSuiteForm.setState({ key, tags: [], personas: [] });
