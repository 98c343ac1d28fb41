import { anyOf, isQuestion, splitClauses } from './text.ts';

/** `unsure` is a yes with strings attached, or a plea for time: it neither agrees nor withdraws. */
export type Answer = 'yes' | 'no' | 'unsure';

const YES = anyOf(
  /\b(?:yes+|yeah?|ya|yah|yep|yup|uh-huh|mhm|aye|sure|ok|okay|alright|all right|confirm(?:ed)?|agreed?|absolutely|definitely|certainly|of course|affirmative|approved?)\b/,
  /\b(?:go ahead|go on|go for it|do it|do that|do so|please do|proceed|very well|sounds (?:good|right|fine|great)|works for me|that works|i'll take|i accept|get on with it|why not|no problem)\b/,
  /^(?:y|k|fine|correct|right|exactly|deal|perfect|good|great|please)\W*(?:then|by me)?\W*$|(?:\bis|'s) (?:fine|correct|right|the one|fair|good)\b|\b(?:that'll|that will) do\b/,
  /^(?:then |just |please )*(?:refund|cancel|change|process|send) (?:it|them|both)(?: then| please| now| already)*\W*$/,
  /^(?:那|那就|就|嗯|哎|都)?(?:好|对|是|行|嗯|要|成交?|中|对头|得嘞|要得|可以|妥|没错|没问题)+(?:的|啊|呀|吧|嘞|滴|了|啦|哒)*[ .。!~]*$/,
  /确认|确定|同意|没问题|都(?:可以|行|对)|没错|就这么办|就这样办|就按|就是这|麻烦你?了|^(?:好的|是的|可以)|^(?:那|就|请|快|都|赶紧|你|直接|帮我|给我)*(?:退款?|取消|改|办|提交)(?:了|掉)?[吧啊]?[ .。!]*$/,
);
const NO = anyOf(
  /^(?:oh |um |actually )?(?:no+|nope|nah|n|negative)\b(?! (?:problem|worries|need to|rush|doubt|longer|more))/,
  /\b(?:never ?mind|forget (?:it|about it|that)|changed my mind|second thoughts?|scratch that|rather not|don't think so|better not|not (?:now|yet|any ?more|today|ok|okay|fine|right|correct|that))\b/,
  /\b(?:keep|keeping) (?:it|them|the|my)\b|\bleave (?:it|them|things)\b|\b(?:don't|do not|can't|won't) (?:do|go|proceed|bother|confirm|agree|accept|want (?:that|to))|\b(?:absolutely|definitely|certainly|of course) not\b/,
  /^(?:不|不了|不用了?|不要|不是|不对|不行|不好|否|没有)[啊吧呀 .。!]*$|算了|先别|先不|暂时不|不同意|不确认|不可以|不接受|留着|留下|不是这|不用了|不办了|改主意|原来的|不[改退弄搞换用要必]了|不要了吧/,
);
const HESITANT = anyOf(
  /\b(?:wait|hold on|hang on|one (?:moment|sec)|let me (?:think|check|ask)|not sure|maybe|perhaps|i'll think|before (?:i|you|that))\b/,
  /\b(?:if(?! (?:you (?:would|could|can|please|don't mind|must|say so)|that's|possible))|unless|provided|as long as|on condition)\b|\bbut (?:first|how|what|when|where|can|will|is|does)\b|\bfirst\W*$/,
  /等等|等一?下|稍等|再想想|我想想|考虑|不确定|再说|[先再]问|如果|除非|只要你|前提|要是|的话|确[认定]一?下|(?:但是?|不过).*[吗?]/,
);

/** How the message would answer "Shall I go ahead?". A no outweighs a yes: asking again costs less than a wrong refund. */
export function readAnswer(text: string): Answer | undefined {
  const clauses = splitClauses(text).map((clause) => clause.text);
  const stated = clauses.filter((clause) => !isQuestion(clause) || /^(?:why not|yes|ok)\W*$/i.test(clause));
  if (stated.some((clause) => NO.test(clause))) return 'no';
  if (HESITANT.test(text)) return 'unsure';
  return stated.some((clause) => YES.test(clause) && !/\b(?:not|never|didn't|haven't)\b|没[说有确同]/i.test(clause))
    ? 'yes'
    : undefined;
}

/** Words that take an offer up. A bare "Fine." after a refusal only takes the refusal. */
export const EAGER =
  /\b(?:ye[sap]|yeah|please|do|go|sure|confirm|proceed|refund|cancel|take|works|good)\b|[是对要退]|可以|确[认定]|同意|取消|麻烦/i;

const PARTING =
  /\b(?:thanks?|thx|cheers|bye|goodbye|appreciated?|that's (?:all|it|everything)|done|later|good day)\b|谢|再见|拜拜|辛苦|走了|就这[些样事]|没别的|没了|知道了|明白了/i;
const GREETING =
  /\b(?:hi|hello|hey|good (?:morning|afternoon|evening)|help|what can you do)\b|[你您]好|在吗|在不在|帮帮|能做什么/i;

export type Courtesy = 'greeting' | 'parting';

export function readCourtesy(text: string): Courtesy | undefined {
  if (PARTING.test(text)) return 'parting';
  return GREETING.test(text) ? 'greeting' : undefined;
}
