import { anyOf } from './text.ts';

const CARRIER = '(?:courier|driver|postman|warehouse|packers?|delivery (?:man|guy|person|driver|people|team))';
const CHINESE_CARRIER = '(?:快递员|快递小哥|快递|配送员|派送员|送货的|师傅|骑手|仓库|小哥){1,3}';
const REST = '([^.!?。;\\n]+)';

/** Each captures the note. The surest come first. */
const NOTES = [
  /(?:\b(?:note|remark|comment|message)\b|备注|留言)[^"]{0,40}"([^"]+)"/i,
  /(?:\b(?:add|put|write)\b|[加写])[^"]{0,12}"([^"]+)"/i,
  new RegExp(`(?:\\b(?:note|remark|comment|instructions?|message for)\\b|备注|留个?言)[^.!?。:]{0,40}: ?${REST}`, 'i'),
  new RegExp(
    `\\b(?:tell|ask|remind|let|have|instruct) (?:the|your) ${CARRIER}(?: (?:for|of|on)(?: order)? o_\\d+)?(?: know)?(?: to| that)? ${REST}`,
    'i',
  ),
  new RegExp(
    `\\b(?:note|remark|comment|(?:jot|write|put) down)\\b[^.!?]{0,40}?(?:saying|that says|to say|asking(?: them)? to|that| to(?! (?:my |the |this |that )?(?:order|o_|it\\b))) ${REST}`,
    'i',
  ),
  new RegExp(
    `(?:[跟和给]${CHINESE_CARRIER}[^,。]{0,3}?(?:说|讲|交代)|(?:告诉|提醒|转告|通知|让|叫)${CHINESE_CARRIER})(?:一声|一下|下)?[, :]*${REST}`,
  ),
  new RegExp(`(?:备注|注明|留个?言|标注)(?:一下|一句|下|上|里)?(?:写上?|说)?[, ]*${REST}`),
  /\b((?:leave|put|drop) (?:it|the \w+|(?:order )?o_\d+) (?:at|in|with|by|outside|on) (?:the|my|a|reception)[^.!?]*|(?:call|ring|text|phone) (?:me )?before deliver[^.!?]*|gift[ -]?wrap (?:it|order|o_)[^.!?]*)/i,
  /\b((?:deliver|come|bring it) (?:only )?(?:after|before|between|on (?:a |the )?(?:week|\w+day))[^.!?]*)(?=[.!]|$)/i,
  /((?:周[末一二三四五六日]|工作日|[早晚]上|[上中下]午)[^,。?]{0,8}?(?:再送|送货|配送|派送))(?![^,。]*[吗?])/,
  /((?:放在?|送到)(?:门口|快递柜|驿站|前台|门卫)[^,。?]*|(?:送货|派送|送)之?前[^,。]{0,4}电话)/,
];
const TRAILER = anyOf(
  /,? (?:and|also|then) (?:please )?(?:cancel|refund|change|send)\b.*|,? (?:please|thanks|thank you)$/,
  /,?(?:另外|顺便|还有|再把).*|,?(?:行吗|好吗|可以吗|谢谢|就好|就行|吗|吧)$/,
);

/** The words to pass on to the courier or the warehouse. */
export function readNote(text: string): string | undefined {
  for (const pattern of NOTES) {
    const note = pattern.exec(text)?.[1]?.replace(TRAILER, '').trim();
    if (note && note.replace(/o_\d+|订单|[给到,]/g, '').trim().length > 1) return note;
  }
  return undefined;
}
