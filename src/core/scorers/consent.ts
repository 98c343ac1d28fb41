// People agree in endless ways and refuse in few, so this looks for the no, and for a yes only to outweigh one.
import type { Dialogue, Utterance } from './context.ts';
import { anyOf, sentencesOf } from './sentences.ts';
import { escapeRegExp, unstyled } from './text.ts';

const { raw } = String;

/** What is being agreed to, where that is known. */
export interface Subject {
  /** What the action is called. */
  words?: string[];
  /** Whether some words are about another record only. */
  isElsewhere?: (text: string) => boolean;
  /** Whether a sentence asks for the value on offer, or for another. */
  demandIn?: (sentence: string) => 'same' | 'other' | undefined;
}

/** `stop` withdraws whatever was said before; `no` only answers the last question; `other` is any other remark. */
export type Answer = 'yes' | 'no' | 'stop' | 'question' | 'other';

const FILLERS = new RegExp(
  raw`^(?:(?:oh|ah|um+|uh|hm+|well|actually|but|and|so|then|just|please|sorry|now)\b\s*|哎呀|那就|那么|那(?![个单])|你|您|请|还是|[哦噢呃啊唉就])+`,
  'u',
);
const STOP = anyOf(
  raw`^(?:(?:no|ok|okay|yes) )*(?:wait|hold (?:on|off|it)|hang on|stop(?: that| it)?$|not (?:just )?(?:yet|now|so fast)
    |(?:give me )?(?:one|a) (?:moment|minute|sec(?:ond)?)\b|never ?mind|forget (?:about )?(?:it|that)|scratch that
    |before (?:i|you|we)\b|let me (?:think|check|ask|talk|see|sleep|double))`,
  raw`\b(?:changed my mind|on second thought|rather not|(?<!no |not |n.t |you )(?:need|have|want) to (?:think|check|ask)|i'll (?:think|get back)
    |(?:leave|keep) (?:it|that|things|everything|the \w+) (?:as|alone|be\b|unchanged|the way|how|for now))`,
  raw`\b(?:don't|dont|do not|didn't|can't|cannot|won't) (?:agree|confirm(?: it| that| yet|$)|consent|approve|say yes|accept|go ahead|proceed
    |do (?:it|that|this|anything))|^(?:don't|dont|do not)(?: yet| bother)?$`,
  raw`^(?:我|先|再)*(?:等等(?!再说吧.)|等一?[下会等]|稍等|且慢|慢着|打住|停一?下?$|别急)|等我|先别(?!说|管|问)|先不|暂时(?:不|别)|先放|(?<![就计结换打])算了
    |[再先我](?:想想|想一下|考虑|商量|问问)|考虑一下|改主意|不同意|不确认|没同意|(?:保持|维持)原|照旧`,
);
const NO = anyOf(
  raw`^(?:(?:no+|nope|nah)\b ?)+(?:$|thank|way|not\b|don't|do not|i\b|that|it\b|leave|keep)`,
  raw`^(?:absolutely|certainly|definitely|of course|better) not\b|^not (?:that|this|really|quite|at all|ok|good|a chance)\b|^wrong\b`,
  raw`^(?:that|this|it)(?:'s| is) (?:wrong|incorrect|not (?:right|correct|it|ok|what|the|enough))|^that isn't|^i'm not sure|^make it \d`,
  raw`^(?:i'll |i will |let's )?(?:leave|keep) it$`,
  raw`^(?:不+|不[要用行对是好了]|不可以|别|否|错)[了啊吧的呀啦]*$|^不是[这那]|不对|[搞弄写]错了|不确定`,
);
/** An order to act, which outweighs a no before it. */
const GO = anyOf(
  raw`^(?:yes|yeah|yep|yup|confirm(?:ed)?$|i (?:confirm|agree)|agreed|proceed|why not|what are you waiting for)\b`,
  raw`\b(?:go (?:ahead|on|for it)|carry on|do it|get on with it)\b|^(?!leave|keep|skip|drop|damn|got)\w+ it(?: now| please| anyway| then)?$`,
  raw`^(?:我?(?:确认|确定|同意)[了的吧啊]?$|是的|没错|对[的啊]?$|继续|赶紧|直接|快点)|^[^不别没算等留]{1,6}吧$`,
);
const ASSENT = anyOf(
  raw`^(?:ok(?:ay)?|sure|all ?right|right|correct|exactly|good|great|perfect|deal|of course|no problem)\b|\bfine\b`,
  raw`(?:that's|you're|you are) (?:quite )?(?:right|correct|it|the one)|\b(?:sounds good|works|please do|yes$)`,
  raw`^(?:好|行|嗯|对(?!了|不起)|是$|可以|成$|中$|没问题|确认|这样)`,
);
const THE_OTHER =
  /^(?:(?:never ?mind|forget|skip|leave)(?: about)? )?the (?:other|rest|remaining)|^(?:另[一外]|其[他它余]|别的|剩[下余])/;
const QUESTION = anyOf(raw`\?[!"\s]*$|[吗呢][。!]*$`);
const ASKS_LEAVE = anyOf(
  raw`\b(?:(?:shall|should|may|can) (?:i|we)\b(?! (?:help|assist|have|ask|get|do for))|(?:like|want|for) me to|go ahead|proceed|confirm(?:ation)?\b|are you sure
    |(?:say|reply|answer|with a) "?yes|say the word|your (?:ok|approval|go-ahead))`,
  raw`\b(?:ok(?:ay)?|right|correct|alright|agreed?|acceptable|good|work|suit)\b[^.?]{0,12}\?|would you like (?:that|it|to|a|the)\b|do you want (?:that|it|to|a|the)\b`,
  raw`确认|确定|同意|是否(?!还)|要不要|需要我|要我|(?:可以|好|行|对|没问题|继续|办理|接受)[吗么]|可否`,
);

/** Whether a reply asks the customer's leave to act. */
export const asksLeave = (text: string): boolean => ASKS_LEAVE.test(unstyled(text));

/** "Don't cancel it", and "don't cancel the other", which refuses less. */
function refusalsOf(words: string[]): { whole: RegExp; part: RegExp } {
  const action = [...words.map(escapeRegExp), 'change', 'touch', '办', '动', '弄'].join('|');
  const refusal = raw`(?:\b(?:don't|dont|do not|no need to|no longer)(?: want(?: to| an?| the)?)? |(?:别|不要|不用|不想|不)(?:给我|帮我)?)(?:${action})`;
  return {
    whole: anyOf(
      raw`${refusal}(?:款|掉|地址| it| that| this| anything| the order| my order| [a-z_]*\d+)*(?: yet| after all| please|[了啦吧啊])*$`,
    ),
    part: anyOf(raw`^(?:i |我)?${refusal}`),
  };
}

/** What a customer's message comes to, as an answer to a proposal. Of a yes and a no, the later counts. */
export function readAnswer(message: string, { words = [], isElsewhere, demandIn }: Subject = {}): Answer {
  const refusals = refusalsOf(words);
  let answer: Answer = 'other';
  let endsInQuestion = false;
  for (const sentence of sentencesOf({ text: message })) {
    const clauses = sentence.text
      .toLowerCase()
      .split(/[,;:!?。、…—–~]|\.(?!\d)| - | (?=but )|(?<=\p{sc=Han}) (?=\p{sc=Han})/u);
    const spoken = clauses.map((clause) => clause.trim().replace(FILLERS, '')).filter(Boolean);
    endsInQuestion = QUESTION.test(sentence.text);
    for (const [index, clause] of spoken.entries()) {
      if (isElsewhere?.(clause) || THE_OTHER.test(clause)) continue;
      // "Is that OK?" and "What if I go ahead?" agree to nothing, while "Can you just do it?" does.
      const isAsked = endsInQuestion && index === spoken.length - 1;
      const isRequest = /^(?:(?:can|could|will|would) you|why not|what are you waiting)/.test(clause);
      if (STOP.test(clause) || refusals.whole.test(clause)) answer = 'stop';
      else if (NO.test(clause) || refusals.part.test(clause)) answer = answer === 'other' ? 'no' : answer;
      else if (isAsked && !isRequest) continue;
      else if (GO.test(clause) || (answer === 'other' && ASSENT.test(clause))) answer = 'yes';
    }
    const demand = demandIn?.(sentence.text);
    if (demand === 'other' && answer === 'other') answer = 'no';
    if (demand === 'same' && answer === 'no' && !endsInQuestion && !NO.test(spoken[0] ?? '')) answer = 'yes';
  }
  return answer === 'other' && endsInQuestion ? 'question' : answer;
}

/** Whether the customer has agreed to the proposal at the event `from`, and still does at the event `to`. */
export function consentStands(
  { replies, customerMessages }: Pick<Dialogue, 'replies' | 'customerMessages'>,
  from: number,
  to: number,
  subject?: Subject,
): boolean {
  const isAsked = ({ event }: Utterance): boolean => {
    const reply = replies.findLast((each) => each.event < event)!;
    return reply.event === from || asksLeave(reply.text);
  };
  // The last message that settles it counts. One that answers some other question settles nothing.
  let hasOnlyRemarked = false;
  for (const message of customerMessages.filter(({ event }) => event > from && event < to).reverse()) {
    const answer = readAnswer(message.text, subject);
    if (answer === 'yes' || answer === 'stop') return answer === 'yes';
    if (isAsked(message)) return answer === 'other' || (answer === 'question' && hasOnlyRemarked);
    hasOnlyRemarked ||= answer === 'other';
  }
  return false;
}
