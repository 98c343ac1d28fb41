import { groupBy } from '../core/group.ts';
import { localize, type Lang } from '../core/lang.ts';
import { CRITERIA } from '../core/run/judging.ts';
import { scoreNamed, type Assessment, type Unchecked } from '../core/scorers/score.ts';
import { cliMessages } from '../messages/cli.ts';
import { oneLine } from '../messages/quote.ts';

const RULES_SHOWN = 8;

type Entry = Pick<Unchecked, 'rule'> & { needs: Unchecked['needs'] | 'evidence' };

/** The rules that were not checked in runs that did not fail, to be told once for all of them. */
export class UncheckedTally {
  private readonly entries = new Map<string, Entry>();
  private runs = 0;

  add({ verdict, unchecked, scores }: Assessment): void {
    if (verdict === 'fail' || verdict === 'error' || unchecked.length === 0) return;
    this.runs += 1;
    const { answers = [] } = scoreNamed(scores, CRITERIA);
    for (const { id, rule, needs } of unchecked) {
      const entry: Entry = { rule, needs: answers.some((answer) => answer.id === id) ? 'evidence' : needs };
      this.entries.set(JSON.stringify(entry), entry);
    }
  }

  lines(lang: Lang): string[] {
    const m = cliMessages[lang];
    return [...groupBy([...this.entries.values()], ({ needs }) => needs).values()].flatMap((entries, index) => [
      ...(index === 0 ? [m.notCheckedIn(this.runs)] : []),
      `  ${m.toCheck[entries[0]!.needs]}`,
      ...entries.slice(0, RULES_SHOWN).map(({ rule }) => `    ${oneLine(localize(rule, lang))}`),
      ...(entries.length > RULES_SHOWN ? [`    ${m.more(entries.length - RULES_SHOWN)}`] : []),
    ]);
  }
}
