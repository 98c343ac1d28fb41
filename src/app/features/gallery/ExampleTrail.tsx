import type { ReactNode } from 'react';
import { galleryMessages } from '../../../messages/page/gallery.ts';
import { addressOf } from '../../base/routes/route.ts';
import { useLang } from '../../base/ui/language.ts';
import { EXAMPLES, runIdOf, type Example } from './examples.ts';

/** Who wrote the example on show, and the way to the others. */
export function ExampleTrail({ example }: { example: Example }): ReactNode {
  const lang = useLang();
  const m = galleryMessages[lang];
  const next = EXAMPLES[(EXAMPLES.indexOf(example) + 1) % EXAMPLES.length]!;
  return (
    <>
      <span>
        <strong>{example.title[lang]}</strong> · {m.origin}
      </span>
      <a href={addressOf('play', runIdOf(next, lang))}>{m.next}</a>
      <a href={addressOf('examples')}>{m.all(EXAMPLES.length)}</a>
    </>
  );
}
