import type { ReactNode } from 'react';
import { localize } from '../../../core/lang.ts';
import type { BuiltInDomain } from '../../../domains/names.ts';
import { TAU_DOMAINS } from '../../../domains/tau/data.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { addressOf } from '../../base/routes/route.ts';
import type { StoredDomain } from '../../base/storage/tables.ts';
import { useLang } from '../../base/ui/language.ts';

const LISTED: BuiltInDomain[] = ['shop', 'library', 'router', ...TAU_DOMAINS, 'none'];

interface DomainListProps {
  own: StoredDomain[];
  openId: string;
  /** The ways to make one. */
  children: ReactNode;
}

export function DomainList({ own, openId, children }: DomainListProps): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  const item = (id: string, title: string, name: string): ReactNode => (
    <a key={id} className="list-item" href={addressOf('domains', id)} aria-current={id === openId}>
      {title || name}
      {title && <small>{name}</small>}
    </a>
  );
  return (
    <div className="card stack side-list domain-list scrolls">
      <section aria-label={m.builtIn}>
        <h2>{m.builtIn}</h2>
        {LISTED.map((name) => item(name, m.builtInTitles[name], name))}
      </section>
      <section aria-label={m.own}>
        <h2>{m.own}</h2>
        {own.map(({ id, source }) => item(id, localize(source.title, lang), source.id))}
        {own.length === 0 && <small>{m.intro}</small>}
      </section>
      <div className="stack">{children}</div>
    </div>
  );
}
