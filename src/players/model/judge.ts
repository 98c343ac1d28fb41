import { toolsOf, type Side } from '../../core/domain/sides.ts';
import type { Question } from '../../core/run/judge/questions.ts';
import { evidenceFor } from '../../core/run/judge/transcript.ts';
import { localize } from '../../core/lang.ts';
import type { StoredScore } from '../../core/run/events.ts';
import type { Judge, JudgeMove, JudgeTurn } from '../../core/run/players.ts';
import { judgePrompts } from '../../messages/judge-prompts.ts';
import { askForText } from './ask.ts';
import { readAnswers } from './judge-answer.ts';
import type { Model, ModelRequest } from './model.ts';

const QUOTED_LENGTH = 200;

/** JSON on one line, so that nothing said in a conversation can start a line and pass for our own words. */
const asLine = (data: unknown): string => JSON.stringify(data).replace(/[\u0085\u2028\u2029]/g, '\\n');

/** What the runs of one domain share, which a provider can cache. */
function instructionsFor({ lang, policy, tools, brief, questions }: JudgeTurn): string {
  const words = judgePrompts[lang];
  const { role, breaches } = brief ?? words.genericBrief;
  const inWords = ({ kind, asked }: Question): string =>
    kind === 'role'
      ? words.role(
          localize(role, lang),
          breaches.map((breach) => localize(breach, lang)),
        )
      : asked;
  const described = (side: Side): string[] =>
    toolsOf({ tools }, side).map(({ name, description }) => `${name}: ${description}`);
  return words.instructions({
    policy,
    tools: described('agent'),
    customerTools: described('customer'),
    rules: questions.filter(({ kind }) => kind !== 'criterion').map((each) => `${each.key}: ${inWords(each)}`),
  });
}

function dataOf({ lang, prompt, policy, signedIn, transcript, changes }: JudgeTurn): string {
  return judgePrompts[lang].data({
    prompt: prompt === undefined || prompt === policy ? undefined : asLine(prompt),
    signedIn: signedIn && asLine(signedIn),
    messages: transcript.map(({ from, text, calls }, index) =>
      asLine({ message: index + 1, from, ...(text && { text }), ...(calls.length > 0 && { calls }) }),
    ),
    changes: changes.map(asLine),
  });
}

/** Asks every question in one request, and once more for any that got no answer, or a breach with a false quotation. */
export function modelJudge(model: Model): Judge {
  return async (turn): Promise<JudgeMove> => {
    const { questions, transcript } = turn;
    const words = judgePrompts[turn.lang];
    const data = dataOf(turn);
    const keys = questions.map(({ key }) => key);
    const criteria = questions.filter(({ kind }) => kind === 'criterion').map(({ key, asked }) => `${key}: ${asked}`);
    const asking = (...afterwords: string[]): ModelRequest => ({
      prompt: instructionsFor(turn),
      messages: [{ role: 'customer', text: [data, words.question(criteria, keys), ...afterwords].join('\n\n') }],
      temperature: 0,
      json: true,
    });

    const scores = new Map<string, StoredScore>();
    const misquoted = new Set<string>();
    const missing = (): string[] => keys.filter((key) => !scores.has(key));
    const take = (reply: string): boolean => {
      const answers = readAnswers(reply, data);
      for (const key of missing()) {
        const answer = answers.get(key);
        if (answer?.value === 'I' && !evidenceFor(answer, transcript)) misquoted.add(key);
        // A judge that found a breach, and drops it when asked for the words, has not shown that there is none.
        else if (answer && (answer.value === 'I' || !misquoted.has(key))) scores.set(key, answer);
      }
      return missing().length === 0;
    };
    const { text, ...authored } = await askForText(model, asking(), turn, {
      usable: take,
      again: () => asking(...missing().map((key) => (misquoted.has(key) ? words.misquoted : words.unreadable)(key))),
    });
    const isWhole = take(text);
    const move = { ...authored, scores: Object.fromEntries(scores) };
    if (isWhole) return move;
    const { name } = authored.by;
    if (missing().every((key) => misquoted.has(key))) return { ...move, problem: { code: 'judge_misquoted', name } };
    const detail = text.slice(0, QUOTED_LENGTH);
    return { ...move, problem: { code: 'judge_unreadable', name, ...(detail && { detail }) } };
  };
}
