import type { StoreApi } from 'zustand/vanilla';
import type { Engine } from '../../core/engine/engine.ts';
import type { Problem } from '../../core/problem.ts';
import type { Activity, Role } from '../../core/run/players.ts';
import type { Replayed } from '../../core/run/replayed.ts';
import type { Mode } from '../../core/scenario/scenario.ts';
import type { RunView } from '../../core/view/view.ts';
import type { LinkAddress } from '../../formats/link-address.ts';
import type { Models } from '../base/players/choices.ts';
import type { HeldRun } from '../base/storage/runs.ts';
import type { Stage } from '../base/storage/sources.ts';
import type { PageStorage } from '../base/storage/storage.ts';
import type { NextMove } from '../base/storage/tables.ts';

export interface OpenRun extends HeldRun {
  /** The link that it was opened from in this tab. */
  link?: LinkAddress;
}

/** The run as the engine last saw it. Everything on screen is drawn from this, so the panels always agree. */
export interface Shown extends Replayed {
  /** At the step that the slider is on. */
  view: RunView;
  /** At the last step. */
  final: RunView;
}

export interface Selection {
  event?: number;
  call?: number;
  path?: string;
  /** The kind of the finding that was clicked. */
  kind?: string;
}

export interface SessionState extends NextMove {
  open?: OpenRun;
  /** The open run's scenario and domain as they are saved now, if they were edited after it began. */
  edited?: Stage;
  shown?: Shown;
  /** Why there is nothing to show. */
  problem?: Problem;
  /** The step on show. Absent at the last one. */
  step?: number;
  driving?: 'play' | 'step' | 'pausing';
  /** Set while a player is at work. */
  moving?: { role: Role; activity?: Activity };
  /** The last move was stopped before it was whole. */
  stopped?: boolean;
  selection?: Selection;
  /** The trajectory mode on show, if not the scenario's. */
  mode?: Mode;
}

export interface SessionOptions {
  engine: Engine;
  storage: PageStorage;
  /** A session without them can never call a model. */
  models?: Models;
  /** How long to wait before a move that would otherwise be too fast to follow. */
  paceMs?(): number;
  /** Told when the open run goes on as a copy, because another tab changed it first. */
  onCopied?(): void;
}

/** What the parts of a session share. */
export interface SessionParts extends SessionOptions {
  store: StoreApi<SessionState>;
}
