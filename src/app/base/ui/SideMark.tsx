import type { ReactNode } from 'react';
import type { Side } from '../../../core/domain/sides.ts';
import { terms } from '../../../messages/terms.ts';
import { Icon } from './Icon.tsx';
import { useMessages } from './language.ts';

/** Whose call or tool something is, as a sign and a word. */
export function SideMark({ side }: { side: Side }): ReactNode {
  return (
    <span className="badge" data-side={side}>
      <Icon name={side} /> {useMessages(terms)[side]}
    </span>
  );
}
