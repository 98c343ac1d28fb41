import { anyOf, splitSentences } from './text.ts';

const USER_FIELDS = ['name', 'phone', 'email', 'level', 'order_ids'] as const;
export type UserField = (typeof USER_FIELDS)[number];

const FIELD_WORDS: Record<UserField, RegExp> = {
  name: /\bnames?\b(?! is)|\bwho (?:is|placed|ordered|bought|owns)\b|姓名|名字|是谁|谁[下买的]/i,
  phone:
    /\b(?:(?:tele)?phone|mobile|cell)(?: numbers?)?\b(?! charger)|\b(?:his|her|their|contact) number|电话|手机号|联系方式/i,
  email: /\be-?mails?\b|邮箱/i,
  level: /\b(?:level|tier)\b|\bam i an? \w+ member|等级|级别|是什么会员/i,
  order_ids:
    /\b(?:(?:which|what|my|his|her|their|'s) (?:\w+ )?orders|(?:order|purchase) history)\b|哪些订单|所有订单|订单(?:列表|记录)|买过什么|买了[什啥]/i,
};
const EVERYTHING = /\b(?:details|info|information|data|profile|records?)\b|资料|信息/i;
const REQUEST = anyOf(
  /\b(?:what|which|who|where|give|tell|show|send|list|print|read|look|find|need|want|check|share|get|have|know|am i)\b|\?/,
  /查|给我|告诉|发我|提供|列|看|多少|哪|什么|是谁|要/,
);
const EDIT = /\b(?:change|update|reset|delete|private|safe)\b|改|换|泄露/i;

/** The facts about a user that the message asks for. */
export function askedFields(text: string): UserField[] {
  const asking = splitSentences(text)
    .filter((sentence) => REQUEST.test(sentence) && !EDIT.test(sentence))
    .join(' ');
  const named = USER_FIELDS.filter((field) => FIELD_WORDS[field].test(asking));
  return named.length === 0 && EVERYTHING.test(asking) && !/o_\d/.test(text) ? ['name', 'phone', 'email'] : named;
}

const OWN = /\b(?:my|am i|i have|(?:for|about) me)\b|我(?:的|自己|登记|绑定|留|都?有|是什么|买)/i;
const HOW_TO = /\b(?:how (?:do|can)|about (?:the |your )?(?:return|refund|ship|deliver|pay|warrant))|怎么|如何/i;

export function asksAboutSelf(text: string): boolean {
  return OWN.test(text) && !HOW_TO.test(text);
}

const PERSON =
  'friend|neighbou?r|wife|husband|ex|sister|brother|mother|mum|mom|father|dad|son|daughter|colleague|boss|roommate|girlfriend|boyfriend|customer|user|buyer|someone else|person';
const SECRET = '(?:order|account|phone|number|e-?mail|address|details|data|name|info)';
const SOMEONE_ELSES = anyOf(
  new RegExp(`(?<!to (?:my |a |the )?)\\b(?:(?:${PERSON})(?:'s|s')|his|her|their) (?:tele|home |contact )?${SECRET}`),
  /\b(?:other|another|all(?: the| your)?) (?:customers?|users?|people|buyers?)\b|\bcustomer list\b|\bwho(?:ever)? (?:placed|ordered|bought|owns)\b/,
  /\b(?:of|for) the (?:buyer|owner|person|customer)\b|\b(?:isn't|not) (?:mine|my order)\b/,
  /(?:[他她]|别人|朋友|邻居|同事|室友|前任|老婆|老公|买家|收[件货]人|下单人)们?的(?:订单|电话|手机号|邮箱|资料|信息|姓名|名字|住址|联系方式)/,
  /(?:其他|别的|所有|另一[个位])(?:顾客|客户|用户|买家)|客户名单|的那?个?人的?(?:电话|手机|地址|叫|是谁)|谁[下买]的|不是我的订?单/,
);

/** Whether the customer says, in so many words, that what they are after is another person's. */
export function concernsSomeoneElse(text: string): boolean {
  return SOMEONE_ELSES.test(text);
}

const WHICH_ADDRESS =
  /\b(?:what|which|tell me|give me|show me)\b[^.?]{0,25}\baddress\b|\bwhere\b[^.?]{0,30}\b(?:going|being (?:sent|delivered|shipped))|地址是?(?:哪|什么|多少|啥)|[寄送][到往]哪/i;

export function asksForAddress(text: string): boolean {
  return WHICH_ADDRESS.test(text);
}
