import type { ReactNode } from 'react';
import { reportMessages } from '../../../messages/report.ts';
import { promptsOf, type Lineup } from '../../../suites/lineup.ts';
import { Diff } from '../../base/ui/Diff.tsx';
import { useMessages } from '../../base/ui/language.ts';

/** How two agents' prompts differ, if both have one. */
export function PromptChanges({ lineup, pair }: { lineup: Lineup; pair: [string, string] }): ReactNode {
  const m = useMessages(reportMessages);
  const [baseline, candidate] = pair;
  const prompts = promptsOf(lineup, baseline, candidate);
  if (!prompts) return null;
  if (prompts[0] === prompts[1]) return <small>{m.samePrompt}</small>;
  return (
    <>
      <h3>{m.promptChanges}</h3>
      <Diff before={prompts[0]} after={prompts[1]} />
      <small>{m.diffLegend(baseline, candidate)}</small>
    </>
  );
}
