import type { ReactNode } from 'react';
import type { PolicyCheck } from '../../../core/domain/checks.ts';
import { localize } from '../../../core/lang.ts';
import { domainsMessages } from '../../../messages/page/domains.ts';
import { useLang } from '../../base/ui/language.ts';
import { Panel } from '../../base/ui/Panel.tsx';

/** A domain's policy checks: each rule in its own words, then how it is checked. */
export function RulesPanel({ checks = [] }: { checks?: PolicyCheck[] }): ReactNode {
  const lang = useLang();
  const m = domainsMessages[lang];
  return (
    <Panel title={m.checks} aside={m.checksLead}>
      {checks.length === 0 && <p className="muted">{m.noChecks}</p>}
      <ul className="facts">
        {checks.map(({ id, kind, rule }) => (
          <li key={id}>
            <div className="grow">
              <p>{localize(rule, lang)}</p>
              <small>
                {m.checkedBy[kind]} · <code>{id}</code>
              </small>
            </div>
            {kind === 'judged' && <span className="badge">{m.needsJudge}</span>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
