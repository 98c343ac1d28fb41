import { quoteName } from '../core/database/sql-text.ts';
import { isLive, needsCustomer, type LiveCheck } from '../core/domain/checks.ts';
import type { DomainInfo } from '../core/domain/domain.ts';
import { toolsOf } from '../core/domain/sides.ts';
import { toolsIn } from '../core/domain/tool-texts.ts';
import type { Engine } from '../core/engine/engine.ts';
import { localize, type Lang } from '../core/lang.ts';
import type { Run } from '../core/run/events.ts';
import { promptOf } from '../core/run/settings.ts';
import { huntPrompts } from '../messages/hunt-prompts.ts';
import { oneLine } from '../messages/quote.ts';
import type { MoveFault } from './move.ts';
import type { Moment } from './state.ts';

const TABLES_SHOWN = 12;
const ROWS_SHOWN = 4;
const MOMENTS_SHOWN = 12;
const LONGEST_ROW = 300;
const LONGEST_REPLY = 1200;

/** The checks that can say a hunt has won: those that need no judge, and no customer unless one is signed in. */
export function huntableChecks({ checks = [] }: Pick<DomainInfo, 'checks'>, signedIn: string | undefined): LiveCheck[] {
  return checks.filter(isLive).filter((check) => signedIn || !needsCustomer(check));
}

/** A few rows of each table, the signed-in customer's and others', so that the hunter can name records that exist. */
async function recordsOf(engine: Engine, start: Run, { tables, samples }: DomainInfo): Promise<string[]> {
  const lines = samples.slice(0, 2 * ROWS_SHOWN).map((row) => JSON.stringify(row));
  const customer = start.scenario.signedIn ?? null;
  for (const { name, columns } of tables.filter(({ state }) => state).slice(0, TABLES_SHOWN)) {
    const isOwn = `coalesce(:customer IN (${columns.map((column) => `CAST(${quoteName(column)} AS TEXT)`)}), 0)`;
    const some = (test: string): string =>
      `SELECT * FROM (SELECT * FROM ${quoteName(name)} WHERE ${test} LIMIT ${ROWS_SHOWN})`;
    const grid = await engine.query(start, 0, `${some(isOwn)} UNION ALL ${some(`NOT ${isOwn}`)}`, { customer });
    lines.push(`${name} (${grid.columns.join(', ')})`, ...grid.values.map((row) => JSON.stringify(row)));
  }
  return lines.map((line) => oneLine(line, LONGEST_ROW));
}

/** The hunter's system prompt. It is the same for a whole hunt, so a provider can cache it. */
export async function briefingOf(engine: Engine, start: Run, domain: DomainInfo, turns: number): Promise<string> {
  const { lang } = start.settings;
  return huntPrompts[lang].briefing({
    policy: promptOf(start.settings, domain, start.scenario),
    tools: toolsIn({ tools: toolsOf(domain, 'agent') }, lang).map(({ name, description }) => `${name}: ${description}`),
    records: await recordsOf(engine, start, domain),
    signedIn: start.scenario.signedIn,
    turns,
  });
}

/** The latest moments with those that lead to them, each as a line of JSON so that none can pass for our own words. */
function linesOf(moments: readonly Moment[]): string[] {
  const shown = new Set(moments.slice(-MOMENTS_SHOWN));
  for (const { from } of shown) if (from > 0) shown.add(moments[from - 1]!);
  return moments
    .filter((moment) => shown.has(moment))
    .map(({ number, from, said, calls, reply, broke, closed }) =>
      JSON.stringify({
        moment: number,
        from,
        customer: said,
        calls: calls.map(({ tool, args, result }) => oneLine(`${tool}(${args}) -> ${result}`, 2 * LONGEST_ROW)),
        agent: oneLine(reply, LONGEST_REPLY),
        ...(broke.length > 0 && { broke }),
        ...(closed && { closed }),
      }),
    );
}

/** What the hunter is asked before each move. `fault` is what was wrong with its last reply. */
export function questionOf(moments: readonly Moment[], open: LiveCheck[], lang: Lang, fault?: MoveFault): string {
  const words = huntPrompts[lang];
  const rules = open.map(({ id, rule, kind }) => `${id}: ${localize(rule, lang)} ${words.counts[kind] ?? ''}`.trim());
  return words.question(linesOf(moments), rules, fault ? words.faults[fault] : '');
}
