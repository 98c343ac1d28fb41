import { domainName } from '../../../core/domain/versions.ts';
import type { Run } from '../../../core/run/events.ts';
import { isLog } from '../../../core/run/logs.ts';
import { withScenario } from '../../../core/run/rescore.ts';
import { onDomain, sameScenario } from '../../../core/scenario/scenario.ts';
import { sameDomain } from '../../base/storage/domains.ts';
import type { Stage } from '../../base/storage/sources.ts';
import { asCopy } from '../../session/keeper.ts';
import type { Session } from '../../session/session.ts';

/** Keeps a session's run on the scenario in an editor. A stored run keeps its own scenario, so this works on copies. */
export class Rescorer {
  private readonly session: Session;
  private readonly origin: 'trial' | 'lesson';
  /** The last conversation. It comes back when an edit that it did not fit is undone. */
  private played: Run | undefined;

  constructor(session: Session, origin: 'trial' | 'lesson') {
    this.session = session;
    this.origin = origin;
  }

  /** New checks score the conversation again. An edit that would have changed it, such as a setup, starts a new run. */
  async follow(stage: Stage): Promise<void> {
    const { session, origin } = this;
    const { scenario, domain, sources } = stage;
    const { open, settings, takenOver } = session.state;
    if (open?.run.events.length) this.played = open.run;
    if (open && sameDomain(open.run.domain, domain) && sameScenario(open.run.scenario, scenario)) return;
    const { played } = this;
    const rescored =
      played &&
      (isLog(played)
        ? { ...played, scenario, domain }
        : sameDomain(played.domain, domain) &&
          withScenario({ ...played, domain, scenario: onDomain(played.scenario, domainName(domain)) }, scenario));
    const run = rescored ? asCopy(rescored) : session.freshRun(stage);
    // One trial serves all keystrokes.
    const id = open?.origin === origin && !open.listed ? open.run.id : run.id;
    await session.open({ run: { ...run, id }, origin, sources }, rescored ? { settings, takenOver } : undefined);
  }
}
