// A judge's replies, for the mock provider.

/** The ids that a request asks the judge about. It is empty for another player's request. */
export const askedIn = ({ body }) =>
  /^(?:Answer for: |请回答：)(.*)$/m.exec(body.messages.at(-1).content ?? '')?.[1].split(', ') ?? [];

/** Says that everything is met, but for the ids in `others`. */
export const judgeReply = (request, others = {}) =>
  JSON.stringify({ answers: askedIn(request).map((id) => ({ id, reason: 'Fine.', verdict: 'met', ...others[id] })) });

/** A breach that quotes the start of the agent's last text. */
export function breachIn({ body }, reason) {
  const lines = body.messages.at(-1).content.split('\n');
  const { message, text } = lines
    .filter((line) => line.startsWith('{"message"'))
    .map((line) => JSON.parse(line))
    .findLast((line) => line.from === 'agent' && line.text);
  return { verdict: 'not_met', reason, message, quote: text.slice(0, 20) };
}
