import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import { findingText } from '../../../messages/findings.ts';
import { huntMessages } from '../../../messages/page/hunt.ts';
import { addressOf } from '../../base/routes/route.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { useLang } from '../../base/ui/language.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { SignMark } from '../../base/ui/Status.tsx';
import { saveWin } from './actions.ts';
import type { KeptHunt, KeptWin } from './hunts.ts';

export function WinCard({ hunt, win, isSaved }: { hunt: KeptHunt; win: KeptWin; isSaved: boolean }): ReactNode {
  const lang = useLang();
  const m = huntMessages[lang];
  const rule = localize(win.rule, lang);
  const script = win.scenario.script as string[];
  const { played, broke } = win.repeats;
  return (
    <article className="card stack hunt-win" aria-label={rule}>
      <div>
        <h3>
          <SignMark status="broken" /> <Sentence text={findingText(win.finding, lang)} />
        </h3>
        <small>{rule}</small>
      </div>
      <ol>
        {script.map((line, index) => (
          <li key={index} className="plain">
            {line}
          </li>
        ))}
      </ol>
      <div className="row spread">
        <div className="row chips">
          <span className="badge">{m.length(script.length, win.foundWith, win.isCut)}</span>
          <span className="badge">{played > 0 ? m.repeats(broke, played) : m.notRepeated}</span>
        </div>
        <div className="row">
          <a className="button" href={addressOf('play', win.runId)}>
            {m.openRun}
          </a>
          {isSaved ? (
            <a className="button" href={addressOf('scenarios', win.scenarioKey)}>
              {m.openScenario}
            </a>
          ) : (
            <ActionButton className="primary" action={() => saveWin(hunt, win)}>
              {m.save}
            </ActionButton>
          )}
        </div>
      </div>
    </article>
  );
}
