import type { Lang } from '../../../core/lang.ts';
import type { Author, MessageEvent, Run } from '../../../core/run/events.ts';
import { newRun } from '../../../core/run/new-run.ts';
import { builtInScenarios } from '../../../domains/sets.ts';
import { galleryMessages } from '../../../messages/page/gallery.ts';
import { runIdOf, type Example } from './examples.ts';

const DOMAIN = 'shop@2';
const FILES = {
  en: () => import('../../../../datasets/gallery/runs.en.jsonl?raw'),
  zh: () => import('../../../../datasets/gallery/runs.zh.jsonl?raw'),
};

interface Recording {
  id: string;
  scenario: string;
  events: MessageEvent[];
}

/** The agent's name says who wrote it, so that a link to the run says so too. */
export async function recordedRun(example: Example, lang: Lang): Promise<Run> {
  const [file, scenarios] = await Promise.all([FILES[lang](), builtInScenarios(DOMAIN, lang)]);
  const recordings = file.default
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Recording);
  const { scenario, events } = recordings.find(({ id }) => id === example.id)!;
  const players: Record<MessageEvent['type'], Author> = {
    customer: { kind: 'script' },
    agent: { kind: 'model', name: galleryMessages[lang].author },
  };
  return {
    ...newRun(
      scenarios.find(({ id }) => id === scenario)!,
      players,
      DOMAIN,
    ),
    id: runIdOf(example, lang),
    name: example.title[lang],
    events: events.map((event) => ({ ...event, by: players[event.type] })),
  };
}
