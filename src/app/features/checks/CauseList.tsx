import type { ReactNode } from 'react';
import type { Cause } from '../../../core/view/causes.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { SignMark } from '../../base/ui/Status.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useFirst } from '../../base/ui/use-first.tsx';
import { FindingButton } from './FindingButton.tsx';

const LISTED = 20;

/** One line for each cause: the sentence, then where it happened and which scorers saw it. `children` are further lines. */
export function CauseList({ causes, children }: { causes: Cause[]; children?: ReactNode }): ReactNode {
  const m = useMessages(panelMessages);
  const [listed, more] = useFirst(causes, LISTED);
  return (
    <ul className="causes">
      {listed.map(({ lead, scorers }, index) => (
        <li key={index} data-status={lead.kind === 'run_error' ? 'error' : lead.status}>
          <SignMark status={lead.kind === 'run_error' ? 'pending' : lead.status} />
          <FindingButton finding={lead} />
          <small title={[lead.path, ...scorers].filter(Boolean).join(' · ')}>
            {lead.event !== undefined && <span>{m.atStep(lead.event + 1)}</span>}
            {lead.kind !== 'run_error' && (
              <code>{scorers.length > 2 ? m.seenBy(scorers.length) : scorers.join(', ')}</code>
            )}
          </small>
        </li>
      ))}
      {more && <li className="more">{more}</li>}
      {children}
    </ul>
  );
}
