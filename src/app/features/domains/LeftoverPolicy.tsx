import type { ReactNode } from 'react';
import { LANGS, localize } from '../../../core/lang.ts';
import type { DomainFile, DomainFiles } from '../../../formats/domain-files.ts';
import { builtInSource } from '../../../domains/sources.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { useAsync } from '../../base/ui/use-async.ts';

/** Warns when a copy's policy was rewritten in one language, and is still the original's in the other. */
export function LeftoverPolicy({ files, onEmpty }: { files: DomainFiles; onEmpty(file: DomainFile): void }): ReactNode {
  const m = useMessages(domainsMessages);
  const { value: originals = [] } = useAsync(() => Promise.all([builtInSource('shop'), builtInSource('library')]), []);
  const [lang] = originals.flatMap(({ policy }) => {
    const kept = LANGS.filter((each) => files[`policy.${each}.md`] === localize(policy, each));
    const isRewritten = LANGS.some((each) => !kept.includes(each) && files[`policy.${each}.md`]?.trim());
    return isRewritten ? kept : [];
  });
  if (!lang) return null;
  const file = `policy.${lang}.md` as const;
  return (
    <p className="note pending" role="status">
      <span className="grow">
        <Sentence text={m.leftoverPolicy(file)} />
      </span>
      <button onClick={() => onEmpty(file)}>{m.emptyIt}</button>
    </p>
  );
}
