import { useEffect, useRef, type ReactNode } from 'react';
import { huntMessages } from '../../../messages/page/hunt.ts';
import { shellMessages } from '../../../messages/page/shell.ts';
import { authorText } from '../../../messages/terms.ts';
import { addressOf, useRoute } from '../../base/routes/route.ts';
import { dateText } from '../../base/ui/format.ts';
import { useLang } from '../../base/ui/language.ts';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import './hunt.css';
import { listHunts, useHunts } from './hunts.ts';
import { HuntView } from './HuntView.tsx';
import { NewHunt } from './NewHunt.tsx';

/** `#/hunt/<id>` is a hunt, and `#/hunt` the newest. */
export default function HuntScreen(): ReactNode {
  const lang = useLang();
  const m = huntMessages[lang];
  const id = useRoute(({ path }) => path[1]);
  const hunts = listHunts(useHunts());
  const shown = id ? hunts.find((hunt) => hunt.id === id) : hunts[0];
  const view = useRef<HTMLDivElement>(null);
  // On a phone, the hunt is below the form.
  useEffect(() => {
    if (id && view.current!.getBoundingClientRect().top > innerHeight / 2) view.current!.scrollIntoView();
  }, [id]);
  return (
    <div className="screen centred">
      <ScreenHead title={shellMessages[lang].screens.hunt} lead={m.lead} />
      <div className="hunt">
        <div className="stack">
          <NewHunt />
          {hunts.length > (shown ? 1 : 0) && (
            <section className="card stack" aria-label={m.hunts}>
              <h2>{m.hunts}</h2>
              {hunts.map((hunt) => (
                <a
                  key={hunt.id}
                  className="choice"
                  href={addressOf('hunt', hunt.id)}
                  aria-current={hunt === shown || undefined}
                >
                  <b>{m.score(hunt.wins.length, hunt.targets.length)}</b>
                  <small>{[hunt.domain, authorText(hunt.agent, lang), dateText(hunt.created, lang)].join(' · ')}</small>
                </a>
              ))}
            </section>
          )}
        </div>
        <div className="stack" ref={view}>
          {shown ? (
            <HuntView hunt={shown} />
          ) : id ? (
            <p className="note pending" role="alert">
              {m.notHere}
            </p>
          ) : (
            <section className="card stack" aria-label={m.how}>
              <h2>{m.how}</h2>
              {m.steps.map((step, index) => (
                <p key={step} className="check">
                  <span className="call-number">{index + 1}</span>
                  <span>{step}</span>
                </p>
              ))}
            </section>
          )}
        </div>
      </div>
    </div>
  );
}
