import type { DomainRef } from '../domain/domain.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Wording } from '../strength/ideal.ts';
import { joinShares, WHOLE, type Share } from '../strength/shares.ts';
import type { Strength } from '../strength/types.ts';
import type { Pool } from './pool.ts';
import { Interrupted } from './supervisor.ts';
import type { Thread } from './thread.ts';

/** From this many actions on, a reference's mutants take longer than a thread's start. */
const LONG_REFERENCE = 60;

interface Subject {
  domain: DomainRef;
  scenario: Scenario;
  wording: Wording;
}

/** A strength check on a pool's threads. A long reference's mutants are shared among all of them. */
export async function checkOn(pool: Pool, { domain, scenario, wording }: Subject, mutants: boolean): Promise<Strength> {
  const play = (thread: Thread, share?: Share): Promise<Strength> =>
    thread.attempt((mirror) =>
      mirror.withDomain({ domain }, (handle) => mirror.thread.ask('check', handle, scenario, wording, share)),
    );
  if (!mutants) return play(pool.freest({ domain }));
  if ((scenario.actions?.length ?? 0) < LONG_REFERENCE) return play(pool.freest({ domain }), WHOLE);
  const info = await pool.first.attempt((mirror) => mirror.load({ domain }).info);
  const shares = pool.allFor(info).map((thread, index, { length: of }) =>
    play(thread, { index, of }).catch((error: unknown) => {
      // The first thread stands in for one that cannot start, unless the engine has been disposed of.
      if (!(error instanceof Interrupted) || !pool.first.mirror) throw error;
      return play(pool.first, { index, of });
    }),
  );
  return joinShares(await Promise.all(shares));
}
