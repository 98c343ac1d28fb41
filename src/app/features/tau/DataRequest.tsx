import { useEffect, useState, type ReactNode } from 'react';
import { TAU_FILES, type TauDomainName } from '../../../domains/tau/data.ts';
import { importMessages } from '../../../messages/page/import.ts';
import { suitesMessages } from '../../../messages/page/suites.ts';
import { fetchTauData, keepOnlyTauFiles, missingFiles } from '../../base/files/tau-files.ts';
import { storage, useChanges } from '../../base/storage/page-storage.ts';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { useAction } from '../../base/ui/use-action.ts';
import { useAsync } from '../../base/ui/use-async.ts';

/** Nothing is fetched until the button is pressed, so a link or a file never starts a request. */
export default function DataRequest({ domain: name, onReady }: { domain: string; onReady?(): unknown }): ReactNode {
  const m = useMessages(importMessages);
  const domain = name as TauDomainName;
  const changes = useChanges('files');
  const missing = useAsync(() => missingFiles(domain), [domain, changes]).value;
  const { loading: busy, problem, start } = useAction();
  const complete = missing?.length === 0;
  useEffect(() => {
    if (complete) onReady?.();
  }, [complete, onReady]);
  // Files are kept for whichever domain they belong to, however they come: picked here, or dropped on the page.
  const [lastGiven, setLastGiven] = useState<string>();
  useEffect(() => storage.status.subscribe(({ written }) => written.files && setLastGiven(written.files[0])), []);
  const { otherDomainsData } = useMessages(suitesMessages);
  const megabytes = TAU_FILES[domain].reduce((total, { size }) => total + size, 0) / 1e6;
  return (
    <>
      <p>{m.dataIntro(domain, megabytes.toFixed(1))}</p>
      <p className="muted">{m.stillMissing(missing?.join(', ') ?? '')}</p>
      {lastGiven && lastGiven !== domain && (
        <p className="note pending" role="alert">
          {otherDomainsData(lastGiven, domain)}
        </p>
      )}
      <ProblemNote problem={problem} />
      {busy && <progress aria-label={m.fetching} />}
      <div className="row">
        <button className="primary" disabled={busy} onClick={() => start(() => fetchTauData(domain))}>
          {m.fetchData}
        </button>
        <FilePicker label={m.choose} onPick={(files) => start(() => keepOnlyTauFiles(files))} />
        <small>{m.orDrop}</small>
      </div>
    </>
  );
}
