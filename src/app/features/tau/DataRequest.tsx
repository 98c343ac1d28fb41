import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { isTau2Domain, TAU_FILES, type TauDomainName } from '../../../domains/tau/data.ts';
import { importMessages } from '../../../messages/page/import.ts';
import { tauDataMessages } from '../../../messages/page/tau-data.ts';
import { placedFiles } from '../../base/files/folders.ts';
import { downloadMissing } from '../../base/files/tau-download.ts';
import { keyOf, tasksOf } from '../../base/storage/tau-files.ts';
import { keepAskedFiles } from '../../base/files/tau-given.ts';
import { storage } from '../../base/storage/page-storage.ts';
import { ActionButton } from '../../base/ui/ActionButton.tsx';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { ProblemNote } from '../../base/ui/Sentence.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { FileList } from './FileList.tsx';
import { useDownload } from './use-download.ts';
import { useMissing } from './use-missing.ts';

export interface DataRequestProps {
  domain: string;
  /** It asks for upstream's tasks too. */
  withTasks?: boolean;
  onReady?(): unknown;
}

/** Nothing is fetched until the button is pressed, so a link or a file never starts a request. */
export default function DataRequest({ domain: name, withTasks, onReady }: DataRequestProps): ReactNode {
  const m = useMessages(tauDataMessages);
  const { choose, chooseFolder } = useMessages(importMessages);
  const domain = name as TauDomainName;
  const files = useMemo(() => [...TAU_FILES[domain], ...(withTasks ? tasksOf(domain) : [])], [domain, withTasks]);
  const missing = useMissing(files);
  const { received, problem, start, cancel } = useDownload();
  const complete = missing?.length === 0;
  useEffect(() => {
    if (complete) onReady?.();
  }, [complete, onReady]);
  // Files are kept for whichever domain they belong to, however they come: picked here, or dropped on the page.
  const [given, setGiven] = useState<string[]>([]);
  useEffect(
    () => storage.status.subscribe(({ written }) => written.files && setGiven((old) => [...old, ...written.files!])),
    [],
  );
  const isOwn = (key: string): boolean => [...files, ...tasksOf(domain)].some((file) => keyOf(file) === key);
  const otherDomain = given.some(isOwn) ? undefined : given.at(-1)?.split('/')[0];
  const keep = (picked: File[]): Promise<void> =>
    start(async () => keepAskedFiles(await placedFiles(picked), domain, missing ?? files));
  const benchmark = isTau2Domain(domain) ? 'tau2-bench' : 'tau-bench';
  return (
    <>
      <p>{withTasks ? m.tasksIntro : m.intro(domain, benchmark)}</p>
      <FileList files={files} missing={missing ?? files} received={received} />
      {otherDomain && !received && (
        <p className="note pending" role="alert">
          {m.otherDomainsData(otherDomain, domain)}
        </p>
      )}
      <ProblemNote problem={problem} />
      <div className="row">
        <ActionButton
          className={received ? undefined : 'primary'}
          action={received ? cancel : () => void start((watcher) => downloadMissing(files, watcher))}
        >
          {received ? m.cancel : m.fetch}
        </ActionButton>
        <FilePicker label={choose} onPick={keep} />
        <FilePicker folder label={chooseFolder} onPick={keep} />
        <small>{m.orDrop}</small>
      </div>
    </>
  );
}
