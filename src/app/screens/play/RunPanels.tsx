import { useEffect, useRef, type ReactNode } from 'react';
import { Chat } from '../../features/chat/Chat.tsx';
import { DatabasePanel } from '../../features/database/DatabasePanel.tsx';
import { ScoresPanel } from '../../features/checks/ScoresPanel.tsx';
import { isTyping } from '../use-global-input.ts';
import { TrajectoryPanel } from '../../features/trajectory/TrajectoryPanel.tsx';
import './play.css';
import { rewind, usePlay, type Shown } from './store.ts';

// A clicker sends Page Up and Page Down.
const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const PRESENTING_KEYS: Record<string, number> = { ...STEP_KEYS, PageUp: -1, PageDown: 1, ArrowUp: -1, ArrowDown: 1 };

function stepByKey(event: KeyboardEvent): void {
  if (isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return;
  const { step, run, presenting } = usePlay.getState();
  if (event.key === 'Escape') usePlay.setState({ presenting: false });
  const by = (presenting ? PRESENTING_KEYS : STEP_KEYS)[event.key];
  if (!by || !run) return;
  event.preventDefault();
  rewind((step ?? run.events.length) + by);
}

/** The conversation beside its three panels, or beside whatever a lesson puts in their place. */
export function Playground({ shown, aid }: { shown: Shown; aid?: ReactNode }): ReactNode {
  const panel = usePlay((state) => state.panel);
  const panels = useRef<HTMLDivElement>(null);
  useEffect(() => {
    addEventListener('keydown', stepByKey);
    return () => removeEventListener('keydown', stepByKey);
  }, []);
  useEffect(() => {
    if (panel) panels.current?.querySelector(`.${panel}`)?.scrollIntoView({ block: 'nearest' });
  }, [panel]);
  return (
    <div className="playground">
      <Chat shown={shown} />
      <div className="panels" ref={panels} data-focus={panel}>
        {aid ?? (
          <>
            <TrajectoryPanel shown={shown} />
            <DatabasePanel shown={shown} />
            <ScoresPanel shown={shown} />
          </>
        )}
      </div>
    </div>
  );
}
