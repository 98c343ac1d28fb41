import { isObject, tryParseJson } from '../../core/json.ts';
import { localize } from '../../core/lang.ts';
import type { StoredScore } from '../../core/run/events.ts';
import { ROLE_ADHERENCE } from '../../core/run/judging.ts';
import type { Judge, JudgeMove, Message } from '../../core/run/players.ts';
import { prompts } from '../../messages/prompts.ts';
import { askForText } from './ask.ts';
import type { Model, ModelRequest } from './model.ts';

/** An object with no object inside it. Braces in its strings do not count. */
const FLAT_OBJECT = /\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\}/g;
const QUOTED_LENGTH = 200;

export function modelJudge(model: Model): Judge {
  return async (turn): Promise<JudgeMove> => {
    const words = prompts[turn.lang];
    const { role, breaches } = turn.brief ?? words.genericBrief;
    const prompt = words.judge(
      localize(role, turn.lang),
      breaches.map((breach) => localize(breach, turn.lang)),
    );
    const question = words.judgeQuestion(quote(turn.messages));
    const asking = (text: string): ModelRequest => ({
      prompt,
      messages: [{ role: 'customer', text }],
      temperature: 0,
      json: true,
    });

    const { text, ...authored } = await askForText(model, asking(question), turn, {
      usable: (answer) => readVerdict(answer) !== undefined,
      // At temperature 0, the same question would get the same answer.
      again: asking(`${question}\n\n${words.judgeReminder}`),
    });
    const verdict = readVerdict(text);
    if (verdict) {
      const score: StoredScore = { value: verdict.adheres ? 'C' : 'I', explanation: verdict.reason };
      return { ...authored, scores: { [ROLE_ADHERENCE]: score } };
    }
    const detail = text.slice(0, QUOTED_LENGTH);
    return {
      ...authored,
      scores: {},
      problem: { code: 'judge_unreadable', name: authored.by.name, ...(detail && { detail }) },
    };
  };
}

/** As JSON, one message a line, so that nothing said in the conversation can pass for our own words. */
function quote(messages: Message[]): string {
  const lines = messages.map((message) => {
    const calls =
      message.role === 'agent' ? message.calls.map(({ tool, args, result }) => ({ tool, args, result })) : [];
    return JSON.stringify({ role: message.role, text: message.text, ...(calls.length > 0 && { calls }) });
  });
  return `[\n${lines.join(',\n')}\n]`;
}

/** Verdicts that disagree are unreadable: one of them may be quoted from the conversation. */
function readVerdict(answer: string): { adheres: boolean; reason: string } | undefined {
  const verdicts = (answer.match(FLAT_OBJECT) ?? []).flatMap((candidate) => {
    const found = tryParseJson(candidate);
    if (!isObject(found) || typeof found.adheres === 'object') return [];
    const value = String(found.adheres);
    if (!/^(0|1|true|false)$/.test(value)) return [];
    return [
      { adheres: value === '1' || value === 'true', reason: typeof found.reason === 'string' ? found.reason : '' },
    ];
  });
  return new Set(verdicts.map(({ adheres }) => adheres)).size === 1 ? verdicts.at(-1) : undefined;
}
