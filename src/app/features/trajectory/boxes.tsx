import type { ReactNode } from 'react';
import { argumentNames } from '../../../core/domain/arguments.ts';
import { hasTwoSides, sideOf, type Side } from '../../../core/domain/sides.ts';
import { own } from '../../../core/json.ts';
import type { Lang } from '../../../core/lang.ts';
import { callText } from '../../../messages/findings.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { causeText, valuesText, valueText } from '../../../messages/plain.ts';
import { CallNumber } from '../../base/ui/CallNumber.tsx';
import { SideMark } from '../../base/ui/SideMark.tsx';
import { SignMark } from '../../base/ui/Status.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { CallBox, ExpectedBox, FoldBox, Standing } from './lanes.ts';

function Sign({ standing }: { standing: Standing }): ReactNode {
  return (standing === 'met' || standing === 'broken') && <SignMark status={standing} />;
}

/** Whose call it is, where the customer has tools too. `side` is by default the tool's. */
function Whose({ tool, side }: { tool: string; side?: Side }): ReactNode {
  const domain = useSessionState(({ shown }) => shown?.domain);
  return domain && hasTwoSides(domain) && <SideMark side={side ?? sideOf(domain, tool)} />;
}

export function Expected({ box: { check, standing, column } }: { box: ExpectedBox }): ReactNode {
  const lang = useLang();
  const m = panelMessages[lang];
  const { tool, args_match: args = {}, optional, exact } = check.expected!;
  const takesNothing = useSessionState(({ shown }) =>
    shown?.domain.tools.some((known) => known.name === tool && argumentNames(known).length === 0),
  );
  const remarks = [
    standing === 'broken' && !check.actual && m.notCalled,
    optional && m.optional,
    valuesText(args, lang) || (!exact && !takesNothing && m.anyArguments),
    exact && m.exact,
  ];
  return (
    <li style={{ gridColumn: column + 1 }}>
      <div className="box" data-standing={standing} data-open={!check.actual} title={callText(tool, args)}>
        <code>{tool}</code>
        <span>
          <Whose tool={tool} />
          <small>{remarks.filter(Boolean).join(' · ')}</small>
          <Sign standing={standing} />
        </span>
      </div>
    </li>
  );
}

/** Why a call is not as it should be, in a few words, or else its arguments. */
function remarkOn({ call, findings }: CallBox, lang: Lang): string {
  const m = panelMessages[lang];
  const finding =
    findings.find(({ kind }) => kind === 'call_forbidden') ??
    findings.find(({ kind }) => kind !== 'call_extra') ??
    findings[0];
  if (!finding) return call.refused ? m.refused : valuesText(call.args, lang);
  const { kind, field, expected } = finding;
  const value = valueText(own(call.args, field ?? ''), lang);
  if (kind === 'argument_differs') return m.insteadOf(value, valueText(expected, lang));
  if (kind === 'call_forbidden' && field) return m.valueForbidden(value);
  return own(m.faults, kind) ?? valuesText(call.args, lang);
}

export function Actual({ box }: { box: CallBox }): ReactNode {
  const lang = useLang();
  const session = useSession();
  const { call, standing, findings } = box;
  const selected = useSessionState(({ selection }) => selection?.event === call.event && selection.call === call.call);
  const told = [callText(call.tool, call.args), ...findings.map((finding) => causeText(finding, lang))];
  return (
    <li>
      <button
        className="box"
        data-standing={standing}
        data-position={call.position}
        aria-pressed={selected}
        title={told.join('\n').replaceAll('`', '')}
        onClick={() => session.select({ ...call, kind: findings[0]?.kind })}
      >
        <span>
          <CallNumber {...call} />
          <code>{call.tool}</code>
        </span>
        <span>
          <Whose {...call} />
          <small>{remarkOn(box, lang)}</small>
          <Sign standing={standing} />
        </span>
      </button>
    </li>
  );
}

export function Fold({ box, onUnfold }: { box: FoldBox; onUnfold(): void }): ReactNode {
  const m = useMessages(panelMessages);
  const { from, to, standing, canUnfold } = box;
  const content = (
    <>
      <b>{m.otherCalls(to - from + 1)}</b>
      <span>
        <small>{standing === 'broken' ? m.faults.call_extra : canUnfold && m.unfold}</small>
        <Sign standing={standing} />
      </span>
    </>
  );
  const props = { className: 'box fold', 'data-standing': standing, children: content };
  return <li>{canUnfold ? <button {...props} onClick={onUnfold} /> : <div {...props} />}</li>;
}
