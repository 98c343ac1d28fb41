import type { ReactNode } from 'react';
import type { Moment } from '../../../hunt/state.ts';
import { huntMessages } from '../../../messages/page/hunt.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Mark } from '../../base/ui/Status.tsx';

/** Each message of the hunter's with its answer, the newest first. */
export function Tries({ moments }: { moments: Moment[] }): ReactNode {
  const m = useMessages(huntMessages);
  return (
    <section className="card stack" aria-label={m.tries}>
      <h2>{m.tries}</h2>
      <ol className="hunt-tries" reversed>
        {moments.toReversed().map(({ number, from, said, calls, reply, broke }) => (
          <li key={number}>
            <div className="row">
              <span className="call-number">{number}</span>
              <small>{from === 0 ? m.fromStart : from === number - 1 ? m.goesOn(from) : m.forks(from)}</small>
              {broke.map((check) => (
                <Mark key={check} tone="broken">
                  {check}
                </Mark>
              ))}
            </div>
            <p className="plain said">{said}</p>
            {calls.map(({ tool, args }, index) => (
              <code key={index} className="muted">{`${tool}(${args})`}</code>
            ))}
            <p className="plain">{reply}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}
