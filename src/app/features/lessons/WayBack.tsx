import type { ReactNode } from 'react';
import { lessonsMessages } from '../../../messages/page/lessons.ts';
import { addressOf } from '../../base/routes/route.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';

/** The link from a lesson to the list of them. */
export function WayBack(): ReactNode {
  return (
    <a className="way-back" href={addressOf('learn')}>
      <Icon name="back" />
      {useMessages(lessonsMessages).allLessons}
    </a>
  );
}
