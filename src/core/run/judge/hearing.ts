import type { DomainInfo } from '../../domain/domain.ts';
import { own } from '../../json.ts';
import type { Problem } from '../../problem.ts';
import {
  currentSettings,
  isMessage,
  type Author,
  type Run,
  type RunSettings,
  type ScoreEvent,
  type StoredScore,
} from '../events.ts';
import { isJudgement } from '../judging.ts';
import { signedInOf } from '../settings.ts';
import { questionsFor, type Question } from './questions.ts';
import { evidenceFor, transcriptOf, type Evidence, type Line, type Played } from './transcript.ts';

type Judged = Pick<Run, 'scenario' | 'settings' | 'events'>;

/** A question with what has come of it. It is open until it has an `answer`. */
export interface Item extends Question {
  answer?: StoredScore;
  /** For a breach. An answer from release 0.2.0 has none. */
  evidence?: Evidence;
  /** Why what the judge said is no answer. */
  problem?: Problem;
}

/** Where the judging of a run stands. */
export interface Hearing {
  items: Item[];
  /** Why the judge's last try left questions open. It is not asked again until someone says so. */
  failure?: Problem;
}

/** What the judge is told of a run itself. */
export interface Case extends Pick<RunSettings, 'lang' | 'prompt' | 'signedIn'> {
  transcript: Line[];
}

const endOfTalk = ({ events }: Judged): number => events.findLastIndex(isMessage) + 1;

/** Settings that were changed after the last message had no part in the conversation. */
const settingsOfTalk = (run: Judged): RunSettings =>
  currentSettings({ settings: run.settings, events: run.events.slice(0, endOfTalk(run)) });

export function caseOf(run: Judged, domain: DomainInfo, played: Played): Case {
  const settings = settingsOfTalk(run);
  const { lang, prompt } = settings;
  const signedIn = signedInOf(settings, run.scenario);
  return { lang, prompt, signedIn, transcript: transcriptOf(run.events, played, domain.conventions) };
}

/** FNV-1a. It tells that a run has changed, and is no signature. */
export function digestOf({ prompt, signedIn, transcript }: Case): string {
  const text = JSON.stringify([prompt, signedIn, transcript.map(({ from, text, calls }) => [from, text, calls])]);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** A criterion is known by its words, so its answer follows it when the list is reordered. */
function answerIn({ scores }: ScoreEvent, { kind, key, asked }: Question): StoredScore | undefined {
  if (kind === 'criterion') return Object.values(scores).find((score) => score.asked === asked);
  const score = own(scores, key);
  return score?.asked === asked || (kind === 'role' && score?.asked === undefined) ? score : undefined;
}

function weigh(question: Question, answer: StoredScore, { kind, name }: Author, transcript: Line[]): Item {
  const { value, explanation, asked, quote } = answer;
  // A judgement that came with a log need not quote. What it does quote is checked, as any other's.
  if (value === 'I' && (quote !== undefined || (kind !== 'log' && asked !== undefined))) {
    const evidence = evidenceFor(answer, transcript);
    return evidence ? { ...question, answer, evidence } : { ...question, problem: { code: 'judge_misquoted', name } };
  }
  if (value === 'P' || value === 'error') return { ...question, problem: { code: 'judge_unreadable', name } };
  if (value === 'skipped' && question.kind === 'criterion') {
    return { ...question, problem: { code: 'judge_unsure', name, detail: [asked, explanation].join(' — ') } };
  }
  return { ...question, answer };
}

/** Reads the answers that a run stores. Every quotation is looked up afresh, since anyone can edit a link. */
export function hearingOf(run: Judged, domain: DomainInfo, played: Played): Hearing {
  const questions = questionsFor(domain, run.scenario, settingsOfTalk(run).lang);
  const stored = run.events.slice(endOfTalk(run)).filter(isJudgement);
  if (stored.length === 0) return { items: questions };
  const heard = caseOf(run, domain, played);
  const digest = digestOf(heard);
  const standing = stored.filter(({ about = digest }) => about === digest);
  const items = questions.map((question): Item => {
    const event = standing.findLast((each) => answerIn(each, question));
    return event ? weigh(question, answerIn(event, question)!, event.by, heard.transcript) : question;
  });
  return { items, failure: openItems(items).length > 0 ? standing.at(-1)?.problem : undefined };
}

export const openItems = (items: readonly Item[]): Item[] => items.filter(({ answer }) => !answer);

/** Why questions are still open, where the judge has tried them. */
export function problemOf({ items, failure }: Hearing): Problem | undefined {
  return failure ?? items.find(({ problem }) => problem)?.problem;
}
