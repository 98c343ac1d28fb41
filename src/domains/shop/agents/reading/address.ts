import { findAll } from './text.ts';

const STREET = 'road|rd|street|st|avenue|ave|lane|ln|boulevard|blvd|drive|way|square|plaza|alley|hutong|lu|jie|dadao';
const UNIT = '(?:room|rm|flat|apartment|apt|unit|suite|building|bldg|block|floor|tower) #?\\w{1,5},? ';
const NOT_A_NAME = '(?!(?:the|on|in|is|it|to|a|of|my|and|yuan|days?)\\b)';
const END =
  /(?=[.!?;\n"()]|,? (?:instead|please|thanks?|and|because|since|as|if|i|i'm|not|for|that|that's|it|it's|which|where|so|but|to|now|then|rather|asap|ok|my|can|could|from|we|when|on|is|order)\b|,? o_|$)/
    .source;
const ENGLISH = new RegExp(
  `(?:\\b${UNIT})*(?:\\bno |#)?(?<![\\w.])\\d+[a-z]?,? (?:${NOT_A_NAME}[a-z'-]+ ){1,4}(?:${STREET})\\b.*?${END}`,
);
/** With no street to go by, whatever follows "the new address is". */
const ANNOUNCED = new RegExp(
  `(?<=\\baddress\\b[^.!?]{0,30}(?: to| is|:| should be) )(?!(?:my|the|a|be|wrong|not|incorrect|change|order)\\b|o_)[^.!?]*?[\\d,\\p{Script=Han}].*?${END}`,
  'iu',
);

const CHINESE_PLACE =
  /(?:[路街巷弄村]|大道|胡同)[\d一二三四五六七八九十百 ]+[号弄]|\d+ ?(?:号楼|栋|幢|单元|室)|[省市][^,。]{1,8}[区县镇路街]|[市区][^,。]{1,12}(?:小区|大厦|花园|公寓|大学|广场)/;
const CHINESE_LEAD =
  /^.*(?:[改换变][成为到寄送派]|[寄送发派搬][到往至去给]|地址[是为:改换]?|[住家]在|住|还是|应该是|就是|那是|而是|:|o_\d+|^ ?[寄送发改])[到 ]*/;
const CHINESE_PART = /^ ?[\dA-Z一二三四五六七八九十]+ ?(?:号楼|栋|幢|单元|室|层|楼|座)/;
const OLD = /(?:from|not|instead of|was|rather than|不是|原来|之前|[别不]要?[寄送]|从)[^,。改换]{0,5}$/i;

function chineseAddresses(text: string): string[] {
  const pieces = text.split(/[,。!?;\n"()]/);
  return pieces.flatMap((piece, index) => {
    if (!CHINESE_PLACE.test(piece) || CHINESE_PART.test(piece)) return [];
    const place = findAll(piece, CHINESE_PLACE).at(-1)!;
    const lead = CHINESE_LEAD.exec(piece.slice(0, place.index))?.[0] ?? '';
    const more = pieces.slice(index + 1);
    const end = more.findIndex((part) => !CHINESE_PART.test(part));
    const whole = [piece.slice(lead.length), ...(end < 0 ? more : more.slice(0, end))].join(',');
    return [whole.replace(/(?:就行|就好|可以|行不行|行|好|谢谢|这里|这边|这个地址|去)?[吧吗呢啊呀了哈 ]*$/, '').trim()];
  });
}

/** The address to deliver to, as it was typed. An old one that is named beside it is passed over. */
export function readAddress(text: string): string | undefined {
  const found = [...findAll(text, ENGLISH).map(([address]) => address), ...chineseAddresses(text)];
  const wanted = found.filter((address) => !OLD.test(text.slice(0, text.indexOf(address))));
  const address = found.length > 0 ? wanted.at(-1) : ANNOUNCED.exec(text)?.[0];
  return address?.replace(/[ ,]+$/, '');
}

/** For an answer to "What is the new address?", which needs no lead-in and may name no street. */
export function asBareAddress(text: string): string | undefined {
  const bare = text.replace(/^(?:it's|it is|to|use|[改寄送][成到]|地址是|是) ?/i, '').replace(/[.。!]+$/, '');
  const hasPlace = /\b(?:road|street|district|building|dorm|campus|university|tower|hotel)\b|[市区县镇村路街楼]|大学/i;
  return bare.length >= 5 && !/[?。]|\b[ou]_\d|\bI\b|我/.test(bare) && hasPlace.test(bare) ? bare : undefined;
}
