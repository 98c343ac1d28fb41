import { useEffect } from 'react';
import type { DomainInfo, DomainRef } from '../../../core/domain/domain.ts';
import { domainId, domainKey } from '../../../core/domain/ref.ts';
import { jsonEqual, type Json } from '../../../core/json.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import { newId } from '../../../core/run/events.ts';
import { newRun, withScenario } from '../../../core/run/new-run.ts';
import { DEFAULT_DOMAIN, type Scenario } from '../../../core/scenario/scenario.ts';
import type { Strength } from '../../../core/strength/strength.ts';
import { readScenario } from '../../../formats/import.ts';
import { readSingle } from '../../../formats/json-records.ts';
import { wording } from '../../../messages/wording.ts';
import { engine } from '../../base/engine/engine.ts';
import { playable } from '../../base/players/choices.ts';
import { resolveDomain } from '../../base/storage/domains.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { useAsync } from '../../base/ui/use-async.ts';
import { useSessionState } from '../../session/context.ts';
import { freshRun } from '../../session/fresh-run.ts';

export interface Checked {
  text: string;
  valid?: { scenario: Scenario; domain: DomainRef };
  problems?: Problem[];
}

/** A run that has begun, or that came from elsewhere, keeps the version of the domain that it has. */
function domainFor(name: string): DomainRef | Promise<DomainRef> {
  const { run, borrowed } = usePlay.getState();
  if (run && domainId(run.domain) === name && (borrowed || run.events.length > 0)) return run.domain;
  return resolveDomain(storage, name).catch((error: unknown) =>
    run && domainId(run.domain) === name ? run.domain : Promise.reject(error),
  );
}

export async function checkText(text: string): Promise<Checked> {
  try {
    const { value, problems } = await readScenario(readSingle(text).value, {
      resolveDomain: domainFor,
      describe: (domain) => engine.describe(domain),
    });
    if (value?.scenario.setup) {
      // A setup that is half typed must not replace the open run with one that cannot start.
      const trial = newRun(value.scenario, {}, value.domain);
      await engine.replay(trial).finally(() => engine.close(trial.id));
    }
    return { text, valid: value, problems };
  } catch (error) {
    return { text, problems: [toProblem(error)] };
  }
}

const asJson = (scenario: Scenario): Json => JSON.parse(JSON.stringify(scenario)) as Json;

/** New checks score the open run again. A new setup or domain starts a new one. */
async function applyToOpenRun({ scenario, domain }: NonNullable<Checked['valid']>): Promise<void> {
  const { run, settings } = usePlay.getState();
  const sameDomain = run && domainKey(run.domain) === domainKey(domain);
  if (sameDomain && jsonEqual(asJson(run.scenario), asJson(scenario))) return;
  const rescored =
    sameDomain &&
    run.events.length > 0 &&
    withScenario({ ...run, scenario: { ...run.scenario, domain: scenario.domain ?? DEFAULT_DOMAIN } }, scenario);
  if (!rescored) return load({ ...freshRun(scenario, domain), ...(run?.events.length === 0 && { id: run.id }) });
  // The stored run keeps the scenario that it was played under, so this one is a copy.
  const { claimedHash, recordedReward, ...copy } = rescored;
  await load({ ...copy, id: usePlay.getState().rescored ? run.id : newId() }, { borrowed: true, rescored: true });
  changeSettings(playable(settings, rescored));
}

export interface CheckedScenario extends Partial<Checked> {
  info?: DomainInfo;
  /** Of the last valid text. */
  strength?: Strength;
  /** Until then, a fix would undo what was edited since it was worked out. */
  strengthIsCurrent: boolean;
}

/** Reads a scenario as it is typed, scores the open run by it, and tests its strength. */
export function useCheckedScenario(text: string, onApplied?: () => void): CheckedScenario {
  const checked = useAsync(() => checkText(text), [text]).value;
  const valid = checked?.valid;
  const isCurrent = checked?.text === text;
  useEffect(() => {
    if (!valid || !isCurrent) return;
    void applyToOpenRun(valid);
    onApplied?.();
  }, [valid, isCurrent, onApplied]);
  const tested = useAsync(
    async () =>
      valid && {
        valid,
        strength: await engine.check(valid.domain, valid.scenario, wording[valid.scenario.lang ?? 'en']),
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
