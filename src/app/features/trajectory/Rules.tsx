import type { ReactNode } from 'react';
import type { Lang } from '../../../core/lang.ts';
import { statusOf } from '../../../core/scorers/score.ts';
import type { ShownCheck } from '../../../core/view/trajectory-view.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { valuesText, valueText } from '../../../messages/plain.ts';
import { code } from '../../../messages/quote.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { Sentence } from '../../base/ui/Sentence.tsx';
import { SignMark } from '../../base/ui/Status.tsx';
import { useLang } from '../../base/ui/language.ts';

function ruleText({ kind, expected, allowed }: ShownCheck, lang: Lang): string {
  const m = panelMessages[lang].rules;
  const names = (list: string[] = []): string => list.map(code).join(', ');
  if (allowed) return m.allowed(names(allowed));
  const { tool, args_match: args = {}, before, same, said = [] } = expected!;
  if (kind === 'before') return m.before(code(tool), names(before), names(same));
  if (kind === 'confirm')
    return m.confirm(
      code(tool),
      [said]
        .flat()
        .map((text) => valueText(text, lang))
        .join(' / '),
    );
  return m.forbidden(code(tool), Object.keys(args).join(', '), valuesText(args, lang));
}

/** The scenario's rules on order, tools and consent. One that is unbroken is met only at the end. */
export default function Rules({ rules, ended }: { rules: ShownCheck[]; ended: boolean }): ReactNode {
  const lang = useLang();
  return (
    <ul className="rules">
      {rules.map((rule, index) => {
        const status = statusOf(rule.findings);
        return (
          <li key={index} data-status={status}>
            {ended || status !== 'met' ? <SignMark status={status} /> : <Icon name="neutral" />}
            <span>
              <Sentence text={ruleText(rule, lang)} />
            </span>
          </li>
        );
      })}
    </ul>
  );
}
