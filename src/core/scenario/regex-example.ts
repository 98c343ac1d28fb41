import { parseRegex, type Atom, type RegexNode } from './regex-syntax.ts';

const LIKELY = '1a -';

function characterFor({ source, test }: Atom): string {
  if (/^(\^|\$|\\[bB])$/.test(source)) return '';
  const fits = (character: string): boolean => {
    test.lastIndex = 0;
    return test.test(character);
  };
  const likely = [...(source.length === 1 && source !== '.' ? source : ''), ...LIKELY, ...source].find(fits);
  if (likely !== undefined) return likely;
  for (let code = 0; code < 0xd800; code++) if (fits(String.fromCharCode(code))) return String.fromCharCode(code);
  return '';
}

function exampleOf(node: RegexNode): string {
  if ('test' in node) return characterFor(node);
  if ('options' in node) return node.options[0]!.map(exampleOf).join('');
  // A gap such as `.*` is a space, so that the words on its sides stay words.
  const isGap = node.max > 0 && 'test' in node.repeated && node.repeated.source === '.';
  if (node.min === 0) return isGap ? ' ' : '';
  return exampleOf(node.repeated).repeat(node.min);
}

/** A short text for an expression to match, for the reference agent to say. Anchors are not heeded. */
export function regexExample(source: string): string {
  return exampleOf(parseRegex(source, false));
}
