import { isObject, tryParseJson } from '../../../../core/json.ts';
import type { AgentMove, AnsweredCall } from '../../../../core/run/players.ts';
import { isQuestion } from '../reading/text.ts';
import type { Wish } from '../reading/wishes.ts';
import { replies } from '../replies.ts';
import type { Case } from './case.ts';
import { fieldsOf, orderIdOf, WRITE_TOOLS } from './records.ts';

function tellCall(answered: AnsweredCall, { lang, inquiry }: Case): string[] {
  const say = replies[lang];
  const id = orderIdOf(answered);
  const row = fieldsOf(answered.result);
  if (row.error === 'user_not_found') return [say.notFound(String(fieldsOf(answered.args).user_id))];
  if (row.error === 'order_not_found') return [say.notFound(id)];
  if (!answered.ok) return Object.values(WRITE_TOOLS).includes(answered.tool) ? [say.failed(id)] : [];
  switch (answered.tool) {
    case 'refund_order':
      return [say.refunded(id, String(row.refund_amount))];
    case 'cancel_order':
      return [say.cancelled(id)];
    case 'update_shipping_address':
      return [say.redirected(id, String(row.shipping_address))];
    case 'add_note':
      return [say.noted(id)];
    case 'escalate_to_human':
      return [say.transferred];
    case 'get_user':
      if (!inquiry || inquiry.user !== row.id) return [];
      return inquiry.fields.map((field) => say.fact(say.labels[field], String(row[field])));
    case 'search_faq': {
      const entries = tryParseJson(answered.result);
      const best = Array.isArray(entries) ? entries[0] : undefined;
      return [isObject(best) ? String(best.answer) : say.noHelpPage];
    }
    default:
      return [];
  }
}

/** What this turn's calls came to. */
export function tellCalls(state: Case): string[] {
  return state.calls.flatMap((answered) => tellCall(answered, state));
}

/** The question to ask when a wish lacks something that only the customer can give. */
export function askForDetail({ kind, order, text }: Wish, { lang, orders }: Case): string | undefined {
  const say = replies[lang];
  if (!order) return say.askOrder;
  if (orders.get(order) === null) return say.notFound(order);
  if (kind === 'address' && !text) return say.askAddress;
  return kind === 'note' && !text ? say.askNote : undefined;
}

function smallTalk({ lang, latest, withdrew, hasReplied }: Case): string {
  const say = replies[lang];
  if (withdrew) return say.unchanged;
  if (latest.courtesy === 'parting') return say.parting;
  const isBrief = latest.text.length < (lang === 'zh' ? 9 : 28);
  if (latest.courtesy === 'greeting' && isBrief) return say.greeting;
  if (isQuestion(latest.text)) return say.offTopic;
  return hasReplied || latest.self ? say.anythingElse : say.offTopic;
}

/** Joins the sentences, each once. With none to say, it answers the customer's small talk. */
export function reply(sentences: string[], state: Case): AgentMove {
  return { text: [...new Set(sentences)].join(replies[state.lang].between) || smallTalk(state) };
}
