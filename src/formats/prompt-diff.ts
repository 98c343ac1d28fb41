import { diffLines, diffWordsWithSpace } from 'diff';

export interface DiffPart {
  kind: 'same' | 'added' | 'removed';
  text: string;
}

/** The characters that are kept on each side of a change. */
const CONTEXT = 90;
/** A diff takes time by the square of its edits. Past this many, it is made by lines, and then not at all. */
const LIMIT = { maxEditLength: 300 };

function shortened(text: string, isFirst: boolean, isLast: boolean): string {
  const characters = [...text];
  if (characters.length <= CONTEXT * 3) return text;
  const start = characters.slice(0, CONTEXT).join('');
  const end = characters.slice(-CONTEXT).join('');
  return isFirst ? `… ${end}` : isLast ? `${start} …` : `${start} …\n… ${end}`;
}

/** What changed from one prompt to another, with long unchanged stretches cut short. It is empty if nothing did. */
export function promptDiff(before: string, after: string): DiffPart[] {
  if (before === after) return [];
  const changes = diffWordsWithSpace(before, after, LIMIT) ?? diffLines(before, after, LIMIT);
  if (!changes)
    return [
      { kind: 'removed', text: before },
      { kind: 'added', text: after },
    ];
  return changes.map(({ added, removed, value }, index) =>
    added || removed
      ? { kind: added ? 'added' : 'removed', text: value }
      : { kind: 'same', text: shortened(value, index === 0, index === changes.length - 1) },
  );
}
