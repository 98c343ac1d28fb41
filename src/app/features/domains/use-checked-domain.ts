import { useEffect, useState } from 'react';
import type { DomainInfo } from '../../../core/domain/domain.ts';
import type { DomainSource } from '../../../core/domain/source.ts';
import { Engine } from '../../../core/engine/engine.ts';
import { toProblem, type Problem } from '../../../core/problem.ts';
import { isBuiltIn } from '../../../domains/names.ts';
import { domainFromFiles, locateInFiles, type DomainFiles } from '../../../formats/domain-files.ts';
import { connectWorker } from '../../base/engine/engine.ts';

const TYPING_PAUSE_MS = 300;

export interface CheckedDomain {
  /** The texts that this is about. */
  files?: DomainFiles;
  problems?: Problem[];
  /** The engine's own, whose line is that of the script or statement and not of its file. */
  unlocated?: Problem;
  /** The last version that loaded. */
  loaded?: { source: DomainSource; info: DomainInfo };
}

/** Seeds a domain as it is typed. It has a thread of its own, so that a seed which never ends holds nothing else up. */
export function useCheckedDomain(files: DomainFiles): CheckedDomain & { engine: Engine } {
  const [engine] = useState(() => new Engine(connectWorker));
  const [checked, setChecked] = useState<CheckedDomain>({});
  useEffect(() => () => engine.dispose(), [engine]);
  useEffect(() => {
    let state: 'waiting' | 'seeding' | 'done' | 'outdated' = 'waiting';
    const check = async (): Promise<CheckedDomain> => {
      const { value: source, problems } = domainFromFiles(files);
      if (problems) return { problems };
      if (isBuiltIn(source.id))
        return { problems: [locateInFiles({ code: 'duplicate_id', name: source.id, field: ['id'] }, files)] };
      return engine.describe(source).then(
        (info) => ({ loaded: { source, info } }),
        (error) => ({ problems: [locateInFiles(toProblem(error), files)], unlocated: toProblem(error) }),
      );
    };
    const timer = setTimeout(async () => {
      state = 'seeding';
      const result = await check();
      if (state !== 'seeding') return;
      state = 'done';
      setChecked(({ loaded }) => ({ files, loaded, ...result }));
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      if (state === 'seeding') engine.dispose();
      state = 'outdated';
    };
  }, [engine, files]);
  return { ...checked, engine };
}
