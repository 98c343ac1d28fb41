import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import type { Panel } from '../../../formats/link-address.ts';
import { isTyping } from '../../base/ui/is-typing.ts';
import { onFirstUse } from '../../base/ui/on-first-use.tsx';
import { reveal } from '../../base/ui/reveal.ts';
import { Chat, type ChatUse } from '../../features/chat/Chat.tsx';
import { ChecksPanel } from '../../features/checks/ChecksPanel.tsx';
import { DatabasePanel } from '../../features/database/DatabasePanel.tsx';
import { TrajectoryPanel } from '../../features/trajectory/TrajectoryPanel.tsx';
import { useSession } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import './play.css';

const StatusPanel = onFirstUse(() => import('../../features/status/StatusPanel.tsx'));

// A clicker sends Page Up and Page Down.
const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const PRESENTING_KEYS: Record<string, number> = { ...STEP_KEYS, PageUp: -1, PageDown: 1, ArrowUp: -1, ArrowDown: 1 };

interface RunPanelsProps {
  shown: Shown;
  use: ChatUse;
  /** The one that a link points at. */
  panel?: Panel;
  /** What a lesson puts in place of the panels. */
  aid?: ReactNode;
  /** What stands in place of an empty conversation. */
  welcome?: ReactNode;
  /** Whether the table of scorers is open from the start. */
  scorers?: boolean;
  onEscape?(): void;
}

/** The conversation beside its three panels, and the domain's status if it has one. The arrow keys step through it. */
export function RunPanels({ shown, use, panel, aid, welcome, scorers, onEscape }: RunPanelsProps): ReactNode {
  const session = useSession();
  const panels = useRef<HTMLDivElement>(null);
  const stepByKey = useEffectEvent((event: KeyboardEvent) => {
    if (isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Escape') onEscape?.();
    const by = (use === 'present' ? PRESENTING_KEYS : STEP_KEYS)[event.key];
    if (!by) return;
    event.preventDefault();
    session.rewind((session.state.step ?? shown.run.events.length) + by);
  });
  useEffect(() => {
    addEventListener('keydown', stepByKey);
    return () => removeEventListener('keydown', stepByKey);
  }, []);
  useEffect(() => {
    if (panel) reveal(panels.current!.querySelector(`.${panel}`));
  }, [panel]);
  const lower = (
    <>
      <DatabasePanel shown={shown} />
      <ChecksPanel shown={shown} scorers={scorers} />
    </>
  );
  return (
    <div className="playground">
      <Chat shown={shown} use={use} welcome={welcome} />
      <div className="panels" ref={panels} data-focus={panel}>
        {aid ?? (
          <>
            <TrajectoryPanel shown={shown} />
            {shown.domain.status ? (
              <div className="with-status">
                <div className="panels">{lower}</div>
                <StatusPanel shown={shown} />
              </div>
            ) : (
              lower
            )}
          </>
        )}
      </div>
    </div>
  );
}
