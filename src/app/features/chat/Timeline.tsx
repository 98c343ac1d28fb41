import type { CSSProperties, ReactNode } from 'react';
import { isMessage } from '../../../core/run/events.ts';
import type { RunView } from '../../../core/view/view.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { Mark } from '../../base/ui/Status.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useSessionState, useSession } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/** The step of the earliest message behind a broken check. What was merely never done breaks at the end. */
function firstBroken({ scores, deciders, causes, step, verdict }: RunView): number | undefined {
  if (verdict !== 'fail' || !causes.some(({ status }) => status === 'broken')) return undefined;
  const findings = deciders.flatMap((name) => scores[name]!.findings).filter(({ status }) => status === 'broken');
  return findings.reduce((first, { event }) => Math.min(first, event === undefined ? step : event + 1), step);
}

/** With more steps than this, the line has no dots. */
const DOTTED = 40;

export function Timeline({ shown: { final, run }, presenting }: { shown: Shown; presenting: boolean }): ReactNode {
  const m = useMessages(chatMessages);
  const step = Math.min(useSessionState((state) => state.step) ?? Infinity, final.step);
  const session = useSession();
  const first = firstBroken(final);
  // An audience gets to guess.
  const broken = presenting && first !== undefined && step < first ? undefined : first;
  if (final.step === 0) return null;
  return (
    <div className="timeline">
      <small>{m.step(step, final.step)}</small>
      <div className="track">
        {run.events.map((event, index) => {
          const kind =
            index + 1 === broken ? 'broken' : isMessage(event) && event.calls.length > 0 ? event.type : 'said';
          const style = { '--at': (index + 1) / final.step } as CSSProperties;
          return (final.step <= DOTTED || kind === 'broken') && <span key={index} data-kind={kind} style={style} />;
        })}
        <input
          type="range"
          aria-label={m.rewind}
          aria-valuetext={m.step(step, final.step)}
          min={0}
          max={final.step}
          value={step}
          onChange={({ target }) => session.rewind(target.valueAsNumber)}
        />
      </div>
      {broken !== undefined && (
        <button className="link" onClick={() => session.rewind(broken)}>
          <Mark tone="broken">{m.brokeAt(broken)}</Mark>
        </button>
      )}
    </div>
  );
}
