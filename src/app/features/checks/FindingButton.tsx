import type { ReactNode } from 'react';
import type { Finding } from '../../../core/scorers/score.ts';
import { findingText } from '../../../messages/findings.ts';
import { causeText } from '../../../messages/plain.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { useLang } from '../../base/ui/language.ts';
import { useSession } from '../../session/context.ts';

/** A finding's sentence, plain or `exact`. A click selects the message and the row behind it, where there is one. */
export function FindingButton({ finding, exact }: { finding: Finding; exact?: boolean }): ReactNode {
  const session = useSession();
  const sentence = <Sentence text={(exact ? findingText : causeText)(finding, useLang())} />;
  if (finding.event === undefined && finding.path === undefined) return <span>{sentence}</span>;
  return (
    <button className="finding" onClick={() => session.select(finding)}>
      {sentence}
    </button>
  );
}
