import type { ReactNode } from 'react';
import { isMessage, type Run } from '../../../core/run/events.ts';
import { galleryMessages } from '../../../messages/page/gallery.ts';
import { addressOf } from '../../base/routes/route.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useLang } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { EXAMPLES } from '../../features/gallery/examples.ts';
import { RealRunsCard } from '../../features/gallery/RealRunsCard.tsx';
import { recordedRun } from '../../features/gallery/recorded-run.ts';
import './examples.css';

/** The message that has the note, after the last two things that were said. */
function Moment({ run }: { run: Run }): ReactNode {
  const messages = run.events.filter(isMessage);
  const at = messages.findIndex(({ note }) => note);
  const fault = messages[at]!;
  const before = messages
    .slice(0, at)
    .filter(({ text }) => text)
    .slice(fault.text ? -1 : -2);
  return (
    <span className="events">
      {[...before, fault].map(({ type, text, calls: [call], note }, index) => (
        <span key={index} className={`event ${type}`}>
          <span className={`bubble ${note ? 'faulty' : ''} ${text ? '' : 'mono'}`}>
            {text.replaceAll('**', '') ||
              `${call!.tool}(${Object.values(JSON.parse(call!.args) as object).join(', ')})`}
          </span>
        </span>
      ))}
    </span>
  );
}

export default function ExamplesScreen(): ReactNode {
  const lang = useLang();
  const m = galleryMessages[lang];
  const { value: runs, problem } = useAsync(
    () => Promise.all(EXAMPLES.map((example) => recordedRun(example, lang))),
    [lang],
  );
  return (
    <div className="screen centred">
      <ScreenHead title={m.title} lead={`${m.lead} ${m.origin}`} />
      <RealRunsCard />
      <ProblemNote problem={problem} />
      {!runs && !problem && <Loading />}
      <div className="choices examples">
        {runs?.map((run, index) => (
          <a key={run.id} className="choice" href={addressOf('play', run.id)}>
            <span className="about">
              <strong>{run.name}</strong>
              <span className="muted">{EXAMPLES[index]!.clue[lang]}</span>
              <span className="open">
                {m.open} <Icon name="forward" />
              </span>
            </span>
            <Moment run={run} />
          </a>
        ))}
      </div>
    </div>
  );
}
