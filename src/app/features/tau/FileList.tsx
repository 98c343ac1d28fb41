import type { ReactNode } from 'react';
import { TAU_HOST, urlOf, type TauFile } from '../../../domains/tau/data.ts';
import { tauDataMessages } from '../../../messages/page/tau-data.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { useMessages } from '../../base/ui/language.ts';
import './file-list.css';

const SHORT_COMMIT = 7;

const sizeText = (bytes: number): string =>
  bytes < 1e5 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

interface FileListProps {
  files: TauFile[];
  missing: TauFile[];
  /** During a download: the bytes that have come, by file name. */
  received?: Record<string, number>;
}

/** What would be fetched and from where, and how far that has got. */
export function FileList({ files, missing, received }: FileListProps): ReactNode {
  const m = useMessages(tauDataMessages);
  const total = sum(files.map(({ size }) => size));
  const here = sum(
    files.map((file) => (missing.includes(file) ? Math.min(file.size, received?.[file.name] ?? 0) : file.size)),
  );
  return (
    <>
      <p className="muted">{m.source(TAU_HOST, files[0]!.repository)}</p>
      <ul className="file-list" aria-label={m.files}>
        {files.map((file) => (
          <li key={file.name}>
            <a className="mono" href={urlOf(file)} target="_blank" rel="noreferrer">
              {file.name}
            </a>
            <small className="mono">{file.commit.slice(0, SHORT_COMMIT)}</small>
            {missing.includes(file) ? (
              <small>{sizeText(file.size)}</small>
            ) : (
              <small className="kept">
                <Icon name="met" />
                {m.kept}
              </small>
            )}
          </li>
        ))}
      </ul>
      {received && (
        <div>
          <progress aria-label={m.fetching} max={total} value={here} />
          <small>{m.progress(sizeText(here), sizeText(total))}</small>
        </div>
      )}
    </>
  );
}
