import type { ReactNode } from 'react';
import type { Persona } from '../../../core/domain/domain.ts';
import { localize } from '../../../core/lang.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';

export function PersonasPanel({ personas }: { personas: Persona[] }): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  return (
    <Panel title={m.personas} aside={m.personasLead}>
      {personas.length === 0 && <p className="muted">{m.noPersonas}</p>}
      <ul className="facts">
        {personas.map(({ id, name, description }) => (
          <li key={id}>
            <div className="grow">
              <strong>{localize(name, lang)}</strong>
              <p className="muted">{localize(description, lang)}</p>
            </div>
            {id !== localize(name, lang) && <code className="badge">{id}</code>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
