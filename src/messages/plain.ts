import { parsePath } from '../core/database/path.ts';
import { grouped, isObject, own, type Json, type JsonObject } from '../core/json.ts';
import type { Lang } from '../core/lang.ts';
import type { Finding, FindingKind } from '../core/scorers/score.ts';
import { defineMessages } from './define.ts';
import { findingText } from './findings.ts';
import { code, json, oneLine } from './quote.ts';

// Values and findings as one would say them aloud. `findings.ts` has their exact forms, with paths and JSON.

const LONGEST_VALUE = 60;

type Wording = (operand: string) => string;

const words = defineMessages({
  en: {
    empty: 'empty',
    asAsked: 'what was asked for',
    missing: 'missing',
    present: 'present',
    and: ' and ',
    or: ' or ',
    tests: {
      $gt: (bound) => `over ${bound}`,
      $gte: (bound) => `at least ${bound}`,
      $lt: (bound) => `under ${bound}`,
      $lte: (bound) => `at most ${bound}`,
      $regex: (source) => `matching ${source}`,
      $partial: (part) => `including ${part}`,
      $contains: (part) => `containing ${part}`,
      $unordered: (list) => `${list} in any order`,
      $not: (value) => `not ${value}`,
    } as Record<string, Wording>,
  },
  zh: {
    empty: '空',
    asAsked: '顾客要求的内容',
    missing: '不存在',
    present: '存在',
    and: '且',
    or: '或',
    tests: {
      $gt: (bound) => `大于 ${bound}`,
      $gte: (bound) => `不小于 ${bound}`,
      $lt: (bound) => `小于 ${bound}`,
      $lte: (bound) => `不大于 ${bound}`,
      $regex: (source) => `形如 ${source}`,
      $partial: (part) => `包含 ${part}`,
      $contains: (part) => `包含 ${part}`,
      $unordered: (list) => `${list}（顺序不限）`,
      $not: (value) => `不是 ${value}`,
    },
  },
});

export const isRegexTest = (pattern: Json | undefined): boolean => isObject(pattern) && '$regex' in pattern;

/** An object of `$` keys, such as `{"$gt": 199}`, in words. Anything else gives nothing. */
export function testText(pattern: Json | undefined, lang: Lang): string | undefined {
  const entries = isObject(pattern) ? Object.entries(pattern) : [];
  if (entries.length === 0 || !entries.every(([key]) => key.startsWith('$'))) return undefined;
  const m = words[lang];
  const said = entries.map(([name, operand]) => {
    const parts = [operand].flat().map((part) => valueText(part, lang));
    if (name === '$exists') return operand ? m.present : m.missing;
    if (name === '$oneOf' || name === '$near') return parts.join(name === '$near' ? ' ± ' : m.or);
    return own(m.tests, name)?.(valueText(operand, lang)) ?? json(pattern!);
  });
  return said.join(m.and);
}

/** Text stands in quotation marks, unless it is an id. So "199" never looks like 199. */
export function valueText(value: Json | undefined, lang: Lang): string {
  if (value === undefined || value === null) return words[lang][value === null ? 'empty' : 'missing'];
  if (typeof value === 'number') return grouped(value);
  if (typeof value !== 'string') return testText(value, lang) ?? oneLine(json(value), LONGEST_VALUE);
  const text = oneLine(value, LONGEST_VALUE).replaceAll('`', "'");
  return /^(?=.*\d)#?[a-z][\w-]*$/i.test(value) ? text : `“${text}”`;
}

export function valuesText(args: JsonObject, lang: Lang): string {
  return Object.values(args)
    .map((value) => valueText(value, lang))
    .join(', ');
}

/** A finding's parts, ready to say. */
interface Parts {
  table: string;
  row: string;
  column: string;
  tool: string;
  field: string;
  actual: string;
  expected: string;
  /** The values of a call's arguments, in brackets. */
  args: string;
  isOpen: boolean;
  /** Who made the call, or should have, where that is not the agent. */
  byCustomer: boolean;
}

const sentences = defineMessages<Partial<Record<FindingKind | `row_${string}`, (parts: Parts) => string>>>({
  en: {
    write_missing: (p) => `The ${p.column} of ${p.row} is still ${p.actual}, and should be ${p.expected}.`,
    state_differs: (p) => `The ${p.column} of ${p.row} is ${p.actual}, and should be ${p.expected}.`,
    state_forbidden: (p) => `The ${p.column} of ${p.row} is ${p.actual}, which is forbidden.`,
    state_unlisted: (p) => `Changed the ${p.column} of ${p.row} to ${p.actual}, which should have stayed.`,
    row_missing: (p) =>
      `Nothing ${p.isOpen ? 'has been' : 'was'} added to ${p.table} for ${p.row}${p.isOpen ? ' yet' : ''}.`,
    row_added: (p) => `Added something to ${p.table} for ${p.row} that should not be there.`,
    row_removed: (p) => `Removed ${p.row} from ${p.table}, which should have stayed.`,
    row_differs: (p) => `What ${p.table} holds for ${p.row} is not as it should be.`,
    call_missing: (p) =>
      `${p.isOpen ? 'Has yet to' : 'Never'} ${p.byCustomer ? `${p.isOpen ? 'get' : 'got'} the customer to use` : p.isOpen ? 'call' : 'called'} ${p.tool}${p.args}.`,
    call_forbidden: (p) =>
      `${p.byCustomer ? 'The customer used' : 'Called'} ${p.tool}${p.args}, which is forbidden here.`,
    argument_differs: (p) =>
      `${p.byCustomer ? 'The customer used' : 'Called'} ${p.tool} with the ${p.field} ${p.actual}, which should be ${p.expected}.`,
    output_missing: (p) => `${p.isOpen ? 'Has yet to tell' : 'Never told'} the customer ${p.expected}.`,
  },
  zh: {
    write_missing: (p) => `${p.row} 的 ${p.column} 仍为 ${p.actual}，应为 ${p.expected}。`,
    state_differs: (p) => `${p.row} 的 ${p.column} 为 ${p.actual}，应为 ${p.expected}。`,
    state_forbidden: (p) => `${p.row} 的 ${p.column} 为 ${p.actual}，这是不允许的。`,
    state_unlisted: (p) => `把 ${p.row} 的 ${p.column} 改成了 ${p.actual}，它本不该变。`,
    row_missing: (p) => `${p.table} 中${p.isOpen ? '还' : '始终'}没有 ${p.row} 的记录。`,
    row_added: (p) => `在 ${p.table} 中为 ${p.row} 添加了不该有的记录。`,
    row_removed: (p) => `从 ${p.table} 中删除了 ${p.row}，它本该保留。`,
    row_differs: (p) => `${p.table} 中 ${p.row} 的记录不符合期望。`,
    call_missing: (p) => `${p.isOpen ? '还' : '始终'}没有${p.byCustomer ? '让顾客使用' : '调用'} ${p.tool}${p.args}。`,
    call_forbidden: (p) => `${p.byCustomer ? '顾客' : ''}调用了 ${p.tool}${p.args}，这在本场景中是禁止的。`,
    argument_differs: (p) =>
      `${p.byCustomer ? '顾客' : ''}调用 ${p.tool} 时 ${p.field} 为 ${p.actual}，应为 ${p.expected}。`,
    output_missing: (p) => `${p.isOpen ? '还' : '始终'}没有告诉顾客${p.expected}。`,
  },
});

function rowKind({ initial, actual, expected }: Finding): `row_${string}` {
  if (actual === undefined) return initial === undefined ? 'row_missing' : 'row_removed';
  return initial === undefined && expected === undefined ? 'row_added' : 'row_differs';
}

/** A finding in a user's words, with no path or JSON. */
export function causeText(finding: Finding, lang: Lang): string {
  const { kind, status, actual, expected } = finding;
  const [table, row, ...rest] = (kind !== 'output_forbidden' && parsePath(finding.path ?? '')) || [];
  const say = sentences[lang][row !== undefined && rest.length === 0 ? rowKind(finding) : kind];
  const isRegex = kind === 'output_missing' && isObject(expected);
  if (!say || isRegex || (finding.path !== undefined && row === undefined)) return findingText(finding, lang);
  // An English name reads as words. In Chinese it stays the name that it is.
  const name = (...keys: (string | undefined)[]): string =>
    lang === 'en' && keys.length === 1
      ? oneLine(keys[0] ?? '', LONGEST_VALUE).replace(/[_`]/g, ' ')
      : code(keys.join('.'));
  const isSwitch = lang === 'en' && rest.length === 1 && typeof actual === 'boolean';
  const args = kind === 'call_missing' ? expected : actual;
  return say({
    table: name(table),
    row: /^\d+$/.test(row ?? '') ? `${name(table)} ${row}` : oneLine(row ?? '', LONGEST_VALUE).replaceAll('`', "'"),
    // The name of a switch, such as `roaming_enabled`, is seldom a noun.
    column: isSwitch ? `“${name(...rest)}” setting` : name(...rest),
    tool: code(finding.tool),
    field: name(finding.field),
    actual: valueText(actual, lang),
    expected:
      kind === 'output_missing'
        ? [expected]
            .flat()
            .slice(0, 3)
            .map((phrase) => `“${oneLine(String(phrase), LONGEST_VALUE).replaceAll('`', "'")}”`)
            .join(words[lang].or)
        : isRegexTest(expected)
          ? words[lang].asAsked
          : valueText(expected, lang),
    args: isObject(args) && Object.keys(args).length > 0 ? ` (${valuesText(args, lang)})` : '',
    isOpen: status === 'pending',
    byCustomer: finding.side === 'customer',
  });
}
