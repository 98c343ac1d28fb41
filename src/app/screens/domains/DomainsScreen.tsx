import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { go, useRoute } from '../../base/routes/route.ts';
import { FilePicker } from '../../base/ui/FilePicker.tsx';
import { useLang } from '../../base/ui/language.ts';
import { reporting } from '../../base/ui/notices.ts';
import { useTable } from '../../base/ui/use-table.ts';
import { copyDomain } from '../../features/domains/create.ts';
import { DomainEditor } from '../../features/domains/DomainEditor.tsx';
import { bringIn } from '../import/bring-in.ts';
import '../../features/workbench/workbench.css';

export default function DomainsScreen(): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const domains = useTable('domains');
  const id = useRoute(({ path }) => path[1]);
  if (!domains) return null;
  const stored = id ? domains.find(({ source }) => source.id === id) : domains[0];
  const starters = (
    <>
      <button className={stored ? undefined : 'primary'} onClick={() => reporting(() => copyDomain('library'))}>
        {m.fromTemplate}
      </button>
      <button onClick={() => reporting(() => copyDomain('shop'))}>{m.copyShop}</button>
      <FilePicker label={m.fromFile} onPick={bringIn} />
    </>
  );
  const listed = domains.map(({ source }) => (
    <button
      key={source.id}
      className="list-item"
      aria-current={source === stored?.source}
      onClick={() => go(['domains', source.id])}
    >
      {source.id}
      <small>{localize(source.title, lang)}</small>
    </button>
  ));
  if (!stored) {
    return (
      <section className="card narrow stack">
        <h2>{m.title}</h2>
        <p>{m.intro}</p>
        <div className="row">{starters}</div>
        {listed}
      </section>
    );
  }
  return (
    <div className="screen fitted">
      <div className="workbench domains">
        <section className="card stack side-list scrolls" aria-label={m.title}>
          {listed}
          <span className="grow" />
          {starters}
        </section>
        <DomainEditor key={stored.source.id} stored={stored} />
      </div>
    </div>
  );
}
