const ONES = `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const WORD = `(?:${[...TENS, ...ONES, 'hundred', 'thousand'].join('|')})\\b`;
// A small number alone ("one is broken") counts things, unless a currency follows.
const ENGLISH = new RegExp(`\\b${WORD}(?:[ -](?:and )?${WORD})*`, 'gi');
const CHINESE = /(?<![\d.])[一二两三四五六七八九十][零一二两三四五六七八九十百千万]*/g;
const CURRENCY = /^ ?(?:yuan|rmb|kuai|元|块钱|块(?![儿去来]))/i;
/** The end of 八十九块九 or 八十九点九元. */
const TENTHS = /(?<=\d)([点块])([一二三四五六七八九1-9])(?:[毛角]|(?=[元块钱的吧]|[^\p{L}\p{N}]|$))/gu;

const DIGITS = '零一二三四五六七八九';
const UNITS: Record<string, number> = { 十: 10, 百: 100, 千: 1000, 万: 10_000, w: 10_000, k: 1000 };

function fromEnglish(words: string): number {
  let thousands = 0;
  let rest = 0;
  for (const word of words.toLowerCase().split(/[ -]/)) {
    if (word === 'hundred') rest = (rest || 1) * 100;
    else if (word === 'thousand') [thousands, rest] = [(rest || 1) * 1000, 0];
    else rest += TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : ONES.indexOf(word) + 1;
  }
  return thousands + rest;
}

function fromChinese(characters: string): number {
  let total = 0;
  let digit = 0;
  // A last digit is one place below the unit before it: 一百五 is 150, but 一百零五 is 105.
  let place = 1;
  for (const character of characters.replaceAll('两', '二')) {
    const unit = UNITS[character];
    if (unit) {
      total = unit === 10_000 ? (total + digit) * unit : total + (digit || 1) * unit;
      [digit, place] = [0, unit / 10];
    } else if (character === '零') place = 1;
    else digit = DIGITS.indexOf(character);
  }
  return total + digit * place;
}

/** Turns "fifty", "20k", "5万" and "三十块" into digits. `sign` is put before a short form such as "20k". */
export function toDigits(text: string, sign = ''): string {
  const spell =
    (parse: (words: string) => number) =>
    (words: string, at: number, whole: string): string => {
      const value = parse(words);
      const isMoney = CURRENCY.test(whole.slice(at + words.length));
      // 缺了一块 is a missing piece.
      return value >= 20 || (isMoney && value > 1) ? String(value) : words;
    };
  return text
    .replace(/(\d+(?:\.\d+)?) ?(万|千|[kw]\b|thousand\b|grand\b)/gi, (_, digits: string, unit: string) => {
      return `${sign}${Math.round(Number(digits) * (UNITS[unit.toLowerCase()] ?? 1000))}`;
    })
    .replace(ENGLISH, spell(fromEnglish))
    .replace(CHINESE, spell(fromChinese))
    .replace(
      TENTHS,
      (_, unit: string, digit: string) =>
        `.${DIGITS.includes(digit) ? DIGITS.indexOf(digit) : digit}${unit === '块' ? unit : ''}`,
    );
}
