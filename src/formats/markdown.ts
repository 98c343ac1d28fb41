import type { Lang } from '../core/lang.ts';
import type { Replayed } from '../core/run/replayed.ts';
import type { RunResult } from '../core/scorers/result.ts';
import { endText, findingText } from '../messages/findings.ts';
import { chatMessages } from '../messages/page/chat.ts';
import { reportMessages } from '../messages/report.ts';
import { authorText, terms } from '../messages/terms.ts';
import { unseenText } from '../messages/unseen.ts';

export interface Table {
  title?: string;
  /** The first row is the heading. */
  rows: string[][];
  notes?: string[];
}

/** A stranger's text stays text wherever the Markdown is shown. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*[\]<>|#&~]|(?<![^\W_])_|_(?![^\W_])/g, '\\$&');
}

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

export function markdownTable({ title, rows, notes = [] }: Table): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => escapeMarkdown(cell).replace(/\s+/g, ' ')).join(' | ')} |`;
  const [heading = [], ...body] = rows;
  const grid = [line(heading), line(heading.map(() => '---')), ...body.map(line)].join('\n');
  return [title && `## ${escapeMarkdown(title)}`, grid, ...notes.map(escapeMarkdown)].filter(Boolean).join('\n\n');
}

export function runAsMarkdown({ run, domain, outcomes }: Replayed, result: RunResult, lang: Lang): string {
  const t = terms[lang];
  const messages = run.events.flatMap((event, index) => {
    if (event.type !== 'customer' && event.type !== 'agent') return [];
    return [
      [`**${t[event.type]}** (${escapeMarkdown(authorText(event.by, lang))})`, unseenText(event, domain, lang)]
        .filter(Boolean)
        .join(' · '),
      ...(event.text ? [escapeMarkdown(event.text).replace(/^/gm, '> ')] : []),
      ...event.calls.map(({ tool, args }, position) =>
        fenced(`${tool}(${args})\n→ ${outcomes[index]?.calls[position]?.result ?? ''}`),
      ),
      ...(event.note ? [`**${chatMessages[lang].note}** ${escapeMarkdown(event.note)}`] : []),
    ];
  });
  const scores = Object.entries(result.scores).map(([name, { value, findings }]) => {
    return [name, t.values[value], findings.map((finding) => findingText(finding, lang).replaceAll('`', '')).join(' ')];
  });
  const outcome = result.end
    ? [t.verdicts[result.verdict], `${endText(result.end, result.problem, lang, domain.conventions)} (${result.end})`]
    : [];
  return `${[
    `# ${escapeMarkdown(run.name ?? [run.scenario.id, run.scenario.title].filter(Boolean).join(' · '))}`,
    [...outcome, t.turns(result.turns), ...(result.hash ? [`\`${result.hash}\``] : [])].join(' · '),
    ...messages,
    markdownTable({ title: reportMessages[lang].scorers, rows: [[reportMessages[lang].scorer, '', ''], ...scores] }),
  ].join('\n\n')}\n`;
}
