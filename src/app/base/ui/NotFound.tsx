import type { ReactNode } from 'react';
import { shellMessages } from '../../../messages/page/shell.ts';
import { addressOf } from '../routes/route.ts';
import { useMessages } from './language.ts';

interface NotFoundProps {
  /** Why the address shows nothing. */
  text: string;
  /** The screen to go on to. */
  screen: keyof (typeof shellMessages)['en']['screens'];
}

export function NotFound({ text, screen }: NotFoundProps): ReactNode {
  const m = useMessages(shellMessages);
  return (
    <section className="card narrow stack">
      <h2>{m.notFound}</h2>
      <p role="alert">{text}</p>
      <a href={addressOf(screen)}>{m.goTo(m.screens[screen])}</a>
    </section>
  );
}
