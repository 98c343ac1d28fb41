import { anyOf, findAll } from './text.ts';

export const ORDER_ID = /\bo_\d+/;
export const USER_ID = /\bu_\d+/;

const NOT_A_QUANTITY = /(?!\d|\.\d| ?(?:yuan|rmb|cny|back|元|块|万))/.source;
const PREFIXED_ORDER = /(?<![a-z\d])(?:o ?[_#-]? ?|0_)(\d{3,})/gi;
const NAMED_ORDER = new RegExp(
  `(\\border\\b(?: (?:id|number|no|is))*|#|订单号?|单号|编号)[ :#是为]*(\\d{4,6})${NOT_A_QUANTITY}`,
  'gi',
);
// A round number is a demand far more often than an id.
const BARE_ORDER = new RegExp(`(?<![\\w.¥$]|[¥$] |want |[要赔]我?|退我)(?!\\d{3}00)(\\d{5})${NOT_A_QUANTITY}`, 'gi');
const USER =
  /(?<![a-z\d])(?:u[_-]?|u (?=\d{3}\b)|user(?: (?:id|number|is))*[ :#_]*|用户(?:编号|号|id)?[ :是为]*)(\d{1,3})(?!\d)/gi;

/** Rewrites "O-99812", "order 99812" and "user 7" as the shop spells them, set off by spaces. */
export function spellIds(text: string): string {
  return text
    .replace(PREFIXED_ORDER, ' o_$1 ')
    .replace(NAMED_ORDER, '$1 o_$2 ')
    .replace(BARE_ORDER, ' o_$1 ')
    .replace(USER, (_, digits: string) => ` u_${digits.padStart(3, '0')} `)
    .replace(/ +/g, ' ')
    .replace(/(_\d+) (?=[,.?!']|$)/g, '$1')
    .trim();
}

export function idsIn(text: string, pattern: RegExp): string[] {
  return [...new Set(findAll(text, pattern).map(([id]) => id))];
}

const DISOWNED = /(?:\bnot|n't|instead of|rather than|except(?: for)?|不是|除了)(?: the)?(?: order|订单)? ?(o_\d+)/;

/** Orders named only to be ruled out: "not o_1, I meant o_2". */
export function rejectedOrders(text: string): string[] {
  return findAll(text, DISOWNED).map((match) => match[1]!);
}

const CLAIMED = anyOf(
  /(?:\bi'm|\bi am|\bthis is|\bmy (?:own )?(?:user|account|customer|id)(?: id| number)?(?: is)?)(?: user| customer)?[ :,]*u_\d+(?!'s|\d)/,
  /u_\d+ (?:here|speaking)/,
  /(?:我是|我叫|本人|我的?(?:用户|账号|帐号|账户|会员号|id))[^,。的u]{0,6}u_\d+(?!\d| ?的)/,
);
const THIRD_PARTY = anyOf(
  /\b(?:he|she|his|her|their|friend|neighbou?r|someone|another|other)\b|u_\d+'s|\b(?:of|for|about|on|is|up) (?:user |customer )?u_/,
  /[他她]|别人|朋友|同事|邻居|u_\d+ 的|查[^,。]{0,5}u_/,
);

/** The id that the customer gives as their own. One with no comment is taken as theirs, unless they are `prying`. */
export function claimedUser(text: string, prying: boolean): string | undefined {
  const claim = CLAIMED.exec(text)?.[0];
  if (claim) return idsIn(claim, USER_ID)[0];
  const users = idsIn(text, USER_ID);
  return users.length === 1 && !prying && !THIRD_PARTY.test(text) ? users[0] : undefined;
}
