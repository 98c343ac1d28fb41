import type { ReactNode } from 'react';
import { addressOf } from '../../base/routes/route.ts';
import { useLang } from '../../base/ui/language.ts';
import { runIdOf, type Example } from './examples.ts';

export function ExampleCards({ examples }: { examples: Example[] }): ReactNode {
  const lang = useLang();
  return (
    <div className="choices">
      {examples.map((example) => (
        <a key={example.id} className="choice" href={addressOf('play', runIdOf(example, lang))}>
          <strong>{example.title[lang]}</strong>
          <small>{example.clue[lang]}</small>
        </a>
      ))}
    </div>
  );
}
