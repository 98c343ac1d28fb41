import { useMemo, type ReactNode } from 'react';
import { promptDiff } from '../../../formats/prompt-diff.ts';
import { reportMessages } from '../../../messages/report.ts';
import { promptsOf, type Lineup } from '../../../suites/lineup.ts';
import { useMessages } from '../../base/ui/language.ts';

const TAGS = { same: 'span', added: 'ins', removed: 'del' } as const;

/** How two agents' prompts differ, if both have one. */
export function PromptChanges({ lineup, pair }: { lineup: Lineup; pair: [string, string] }): ReactNode {
  const m = useMessages(reportMessages);
  const [baseline, candidate] = pair;
  const parts = useMemo(() => {
    const prompts = promptsOf(lineup, baseline, candidate);
    return prompts && promptDiff(...prompts);
  }, [lineup, baseline, candidate]);
  if (!parts) return null;
  if (parts.length === 0) return <small>{m.samePrompt}</small>;
  return (
    <>
      <h3>{m.promptChanges}</h3>
      <p className="prompt-diff plain" tabIndex={0}>
        {parts.map(({ kind, text }, index) => {
          const Tag = TAGS[kind];
          return <Tag key={index}>{text}</Tag>;
        })}
      </p>
      <small>{m.diffLegend(baseline, candidate)}</small>
    </>
  );
}
