import { useEffect, type ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { SourceName } from '../../../domains/sources.ts';
import { langOfWish, newDraft } from '../../../drafting/draft.ts';
import { soundScenarios } from '../../../drafting/proof.ts';
import { draftingMessages } from '../../../messages/page/drafting.ts';
import { engine } from '../../base/engine/engine.ts';
import { addressOf } from '../../base/routes/route.ts';
import { useChanges } from '../../base/storage/page-storage.ts';
import type { StoredDomain } from '../../base/storage/tables.ts';
import { useLang } from '../../base/ui/language.ts';
import { Loading } from '../../base/ui/Loading.tsx';
import { ScreenHead } from '../../base/ui/ScreenHead.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';
import { CoveragePanel } from './CoveragePanel.tsx';
import { DomainPanel, ScenariosPanel } from './DraftPanels.tsx';
import { openJob, setJob, useJobs, writeJob } from './jobs.ts';
import { Progress } from './Progress.tsx';
import { readTarget } from './target.ts';
import { WishForm } from './WishForm.tsx';
import './drafting.css';

interface DraftingProps {
  /** The domain's place in the address. */
  place: string;
  /** Absent for a new one. */
  domain?: StoredDomain | SourceName;
}

export default function Drafting({ place, domain }: DraftingProps): ReactNode {
  const lang = useLang();
  const m = draftingMessages[lang];
  const job = useJobs((jobs) => jobs[place]);
  const changes = useChanges('scenarios');
  const { value: read, problem } = useAsync(async () => {
    const target = domain && (await readTarget(domain, lang));
    return { target, info: target && (await engine.describe(target.stored?.source ?? target.domain.id)) };
  }, [domain, lang, changes]);
  const isWorking = job?.work !== undefined;
  const hasFailed = job?.problem !== undefined;
  useEffect(
    () => void (read && !isWorking && !hasFailed && openJob(place, read.target)),
    [place, read, isWorking, hasFailed, job?.draft],
  );

  if (!read) return problem ? <ProblemNote problem={problem} /> : <Loading />;
  const { target } = read;
  const start = (wish: string): void => {
    if (useJobs.getState()[place]) return;
    setJob(place, { draft: newDraft(wish, langOfWish(wish), target ? 'change' : 'domain') });
    void writeJob(place, target);
  };
  const proof = job?.proof;
  const info = proof?.loaded?.info ?? read.info;
  const scenarios = [...((job?.target ?? target)?.scenarios ?? []), ...(proof ? soundScenarios(proof) : [])];
  return (
    <div className="stack drafting scrolls">
      <ScreenHead
        title={target ? m.moreTitle(localize(target.domain.title, lang) || target.domain.id) : m.title}
        lead={target ? m.moreLead : m.lead}
      >
        {target && (
          <a className="button" href={addressOf('domains', place)}>
            {m.back}
          </a>
        )}
      </ScreenHead>
      {job ? (
        <Progress place={place} job={job} target={target} />
      ) : (
        <WishForm place={place} isNew={!target} onStart={start} />
      )}
      <div className="drafting-panels">
        {proof && <DomainPanel proof={proof} target={job.target} />}
        {proof && <ScenariosPanel scenarios={proof.scenarios} />}
        {info && (target || scenarios.length > 0) && <CoveragePanel domain={info} scenarios={scenarios} />}
      </div>
    </div>
  );
}
