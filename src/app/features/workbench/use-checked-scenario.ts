import { useEffect, useEffectEvent, useMemo } from 'react';
import type { DomainInfo } from '../../../core/domain/domain.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import { newRun } from '../../../core/run/new-run.ts';
import type { Strength } from '../../../core/strength/types.ts';
import { readScenario } from '../../../formats/importer/read-scenario.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { wordingFor } from '../../../messages/wording.ts';
import { engine } from '../../base/engine/engine.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import { stageOf, type Stage } from '../../base/storage/sources.ts';
import type { Sources } from '../../base/storage/tables.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useAsync } from '../../base/ui/use-async.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import { Rescorer } from './rescorer.ts';

interface Checked {
  text: string;
  valid?: Stage;
  problems?: Problem[];
}

async function checkText(text: string): Promise<Checked> {
  try {
    const { value, problems } = await readScenario(readSingle(text).value, {
      resolveDomain: (name) => resolveDomain(storage, name),
      describe: (domain) => engine.describe(domain),
    });
    if (value?.scenario.setup) {
      // A setup that is half typed must not replace the open run with one that cannot start.
      const trial = newRun(value.scenario, {}, value.domain);
      await engine.replay(trial).finally(() => engine.close(trial.id));
    }
    return { text, valid: value && (await stageOf(storage, value.scenario)), problems };
  } catch (error) {
    return { text, problems: [toProblem(error)] };
  }
}

export interface CheckedScenario extends Partial<Checked> {
  info?: DomainInfo;
  /** Of the last valid text. */
  strength?: Strength;
  /** Until then, a fix would undo what was edited since it was worked out. */
  strengthIsCurrent: boolean;
}

/** Reads a scenario as it is typed, scores the session's run by it, and tests its strength. `sources` says whose text it is. */
export function useCheckedScenario(text: string, origin: 'trial' | 'lesson', sources?: Sources): CheckedScenario {
  const session = useSession();
  const rescorer = useMemo(() => new Rescorer(session, origin), [session, origin]);
  const domainChanges = useChanges('domains');
  const checked = useAsync(() => checkText(text), [text, domainChanges]).value;
  const valid = checked?.valid;
  const isCurrent = checked?.text === text;
  const follow = useEffectEvent((stage: Stage) =>
    reporting(() => rescorer.follow({ ...stage, sources: { ...stage.sources, ...sources } })),
  );
  useEffect(() => void (valid && isCurrent && follow(valid)), [valid, isCurrent]);
  const tested = useAsync(
    async () =>
      valid && {
        valid,
        strength: await engine.check(valid.domain, valid.scenario, wordingFor(valid.scenario)),
      },
    [valid],
  ).value;
  return {
    ...checked,
    strength: tested?.strength,
    strengthIsCurrent: isCurrent && tested?.valid === valid,
    info: useSessionState(({ shown }) => shown?.domain),
  };
}
