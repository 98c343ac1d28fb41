import type { Lang } from '../../../../core/lang.ts';

/** One pattern from several, so that a vocabulary can be written a line at a time. Letter case is ignored. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map((pattern) => `(?:${pattern.source})`).join('|'), 'i');
}

export function findAll(text: string, pattern: RegExp): RegExpExecArray[] {
  return [...text.matchAll(new RegExp(pattern.source, 'gi'))];
}

const SHORTHAND: [RegExp, string][] = [
  [/\b(do|does|did|ca|wo|is|has|have|was)nt\b/gi, "$1n't"],
  [/\b(where|what|that)s\b/gi, "$1's"],
  [/\bim\b/gi, "I'm"],
  [/\bu\b(?![_-]| ?\d)/gi, 'you'],
  [/\bwanna\b/gi, 'want to'],
  [/\b(pls|plz)\b/gi, 'please'],
  [/\b(refnd|refud|refun|refudn|refound|refumd|rufund)\b/gi, 'refund'],
  [/\b(cancle|cancell|cansel|cacel|canel|cncel)\b/gi, 'cancel'],
  [/\b(adress|addres|adres|addr)\b/gi, 'address'],
];

/** No message needs more, and a pasted book must not stall the patterns. */
const LONGEST = 2000;

/** Folds full-width forms, curly quotes and common misspellings, and drops the points and commas that end nothing. */
export function tidy(text: string): string {
  const folded = text
    .slice(0, LONGEST)
    .replace(/(?<=\d)，(?=\d)/g, ', ')
    .normalize('NFKC')
    .replace(/[‘’]/g, "'")
    .replace(/[“”「」]/g, '"')
    .replace(/(?<![_\d]\d{4})(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/\b(mrs?|ms|dr|apt|bldg|rm)\./gi, '$1')
    .replace(/\b(no)\.\s?(?=\d+ \w+ (road|rd|street|st|avenue|ave|lane)\b|\d{5}\b)/gi, '$1 ')
    .replace(/\b(rd|st|ave)\.(?=,)/gi, '$1')
    .replace(/[^\S\n]+/g, ' ');
  return SHORTHAND.reduce((rest, [pattern, full]) => rest.replace(pattern, full), folded).trim();
}

export function splitSentences(text: string): string[] {
  const parts = text.split(/(?<=[!?。;\n]|\.(?!\d))(?![!?.])/);
  return parts.map((part) => part.trim()).filter(Boolean);
}

export interface Clause {
  text: string;
  /** The index of its sentence. */
  sentence: number;
}

export function splitClauses(text: string): Clause[] {
  return splitSentences(text).flatMap((whole, sentence) =>
    whole
      .split(
        /[,—]| - |(?=\b(?:but|so|because|and (?:then|also|where|how|what|when|don't|keep))\b|但是|不过|另外|顺便)/i,
      )
      .map((part) => ({ text: part.trim(), sentence }))
      .filter((clause) => clause.text),
  );
}

const QUESTION = anyOf(
  /\?|^(?:and |so |but )?(?:how|what|when|where|which|who|why|do you|does|is|are|can|could|will)\b/,
  /吗|么$|呢$|..[不没][。!]?$|怎么|什么|多久|多少|(?<![那这好前过])几[天点]|哪|能不能|可不可以|是不是|有没有|是否|如何|咋|啥/,
);

export function isQuestion(text: string): boolean {
  return QUESTION.test(text);
}

/** `undefined` where the words do not tell: an id alone, or an "OK", which people type in both languages. */
export function languageOf(text: string): Lang | undefined {
  const characters = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  const words = findAll(text, /\b(?!(?:ok|okay|vip|yes|no|id|bye)\b)[a-z]{2,}\b/).length;
  if (characters + words === 0) return undefined;
  return characters >= words ? 'zh' : 'en';
}
