import { useEffect, useState, type ReactNode } from 'react';
import { chatMessages } from '../../../messages/page/chat.ts';
import { problemText } from '../../../messages/problems.ts';
import { terms } from '../../../messages/terms.ts';
import { useLang } from '../../base/ui/language.ts';
import { useSessionState } from '../../session/context.ts';
import { Reasoning } from './Reasoning.tsx';
import { GrowingText } from './RichText.tsx';
import { useMoving } from './use-moving.ts';

function Countdown({ until }: { until: number }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return chatMessages[useLang()].retryIn(Math.max(0, Math.ceil((until - now) / 1000)));
}

interface MovingProps {
  onGrow(): void;
  /** Told when its reasoning is unfolded or folded. */
  onReading(unfolded: boolean): void;
}

/** The message that is on its way. It alone is drawn again as text streams in. */
export function Moving({ onGrow, onReading }: MovingProps): ReactNode {
  const lang = useLang();
  const moving = useMoving();
  const stopped = useSessionState((state) => state.stopped);
  useEffect(() => {
    if (moving) onGrow();
  }, [moving, onGrow]);
  if (!moving) return stopped && <p className="end-line">{chatMessages[lang].stopped}</p>;
  const { role, activity } = moving;
  return (
    <div className={`event moving ${role === 'customer' ? role : 'agent'}`}>
      <div className="byline">{terms[lang][role]}</div>
      {role === 'agent' && activity?.type === 'text' && activity.reasoning && (
        <Reasoning text={activity.reasoning} ongoing={!activity.text} onToggle={onReading} />
      )}
      {activity?.type === 'retry' ? (
        <p className="note pending">
          <span>
            <strong>
              <Countdown key={activity.at} until={activity.at} />
            </strong>{' '}
            {problemText(activity.problem, lang)}
          </span>
        </p>
      ) : (
        <div className="bubble">
          {activity?.text && role !== 'judge' ? (
            <GrowingText text={activity.text} />
          ) : (
            <span className="dots">•••</span>
          )}
        </div>
      )}
    </div>
  );
}
