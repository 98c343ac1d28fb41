import type { ReactNode } from 'react';
import { jsonEqual, own } from '../../../core/json.ts';
import { MODES, type Mode } from '../../../core/scenario/scenario.ts';
import { statusOf } from '../../../core/scorers/score.ts';
import type { ShownCheck } from '../../../core/view/trajectory-view.ts';
import { findingText } from '../../../messages/findings.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { json } from '../../../messages/quote.ts';
import { terms } from '../../../messages/terms.ts';
import { Arguments, CallText } from '../../base/ui/CallText.tsx';
import { Choices } from '../../base/ui/Field.tsx';
import { Headings, Panel } from '../../base/ui/Panel.tsx';
import { Mark, StatusMark } from '../../base/ui/Status.tsx';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

/** Calls that nothing expects are listed up to this many: the first where they are at fault, else the last. */
const EXTRAS_LISTED = 12;

function Expectation({ check: { kind, expected, allowed } }: { check: ShownCheck }): ReactNode {
  const m = useMessages(panelMessages);
  if (allowed?.length === 0) return <span className="muted">{m.noTools}</span>;
  if (allowed)
    return (
      <span>
        <span className="muted">{m.only}</span> <code>{allowed.join(', ')}</code>
      </span>
    );
  if (!expected) return <span className="muted">{m.extra}</span>;
  const { tool, args_match, before = [], same, said, optional, exact } = expected;
  const call = args_match ? <CallText tool={tool} args={args_match} /> : <code>{tool}</code>;
  const lead = kind === 'forbidden' ? m.never : kind === 'confirm' ? m.askBefore : '';
  const tail =
    kind === 'before'
      ? m.before(before.join(', ')) + (same?.length ? m.same(same.join(', ')) : '')
      : kind === 'call'
        ? [optional && m.optional, exact && m.exact].filter(Boolean).join(' · ')
        : said && m.saying([said].flat().map(json).join(' / '));
  return (
    <span>
      <span className="muted">{lead}</span> {call} <span className="muted">{tail}</span>
    </span>
  );
}

/** Beside its expectation, a call shows only what that does not: the arguments at fault, or those left open. */
function Actual({
  check: { kind, expected, findings },
  call,
}: {
  check: ShownCheck;
  call: NonNullable<ShownCheck['actual']>;
}): ReactNode {
  const m = useMessages(panelMessages);
  if (kind === 'before' || kind === 'confirm') return <code>{call.tool}</code>;
  if (expected?.tool !== call.tool) return <CallText tool={call.tool} args={call.args} />;
  const marked = findings.flatMap(({ field, event }) => (field && event === call.event ? [field] : []));
  const isExact = (name: string): boolean => jsonEqual(own(expected.args_match ?? {}, name), call.args[name]);
  const names = marked.length > 0 ? marked : Object.keys(call.args).filter((name) => !isExact(name));
  if (names.length === 0) return findings[0]?.kind === 'call_out_of_order' ? m.outOfOrder : <code>{call.tool}</code>;
  return (
    <code>
      <Arguments args={call.args} names={names} marked={marked} />
    </code>
  );
}

function CheckRow({ check, ended }: { check: ShownCheck; ended: boolean }): ReactNode {
  const lang = useLang();
  const m = panelMessages[lang];
  const { kind, expected, actual, findings } = check;
  const session = useSession();
  const selected = useSessionState(
    ({ selection }) => !!actual && selection?.event === actual.event && selection.call === actual.call,
  );
  const status = statusOf(findings);
  const isLeftOut = kind === 'call' && expected?.optional && !actual;
  const nothing = kind === 'call' ? (ended ? m.notCalled : m.notYet) : kind === 'forbidden' ? m.notCalled : m.noBreach;
  return (
    <tr
      className={selected ? 'selected' : undefined}
      data-status={status}
      title={findings[0] && findingText(findings[0], lang).replaceAll('`', '')}
    >
      <td>
        <Expectation check={check} />
      </td>
      <td>
        {actual ? (
          <button className="finding" onClick={() => session.select({ ...actual, kind: findings[0]?.kind })}>
            <span className="muted">#{actual.position}</span> <Actual check={check} call={actual} />
          </button>
        ) : (
          <span className="muted">{nothing}</span>
        )}
      </td>
      <td>
        {((kind !== 'call' || expected) && !isLeftOut) || findings.length > 0 ? (
          <StatusMark status={status} />
        ) : (
          <Mark tone="neutral">{m.extraAllowed}</Mark>
        )}
      </td>
    </tr>
  );
}

export function TrajectoryPanel({ shown: { view, run, domain } }: { shown: Shown }): ReactNode {
  const m = useMessages(panelMessages);
  const t = useMessages(terms);
  const session = useSession();
  const mode = useSessionState((state) => state.mode) ?? view.mode;
  const { checks: expectations, extras: unexpected } = view.trajectories[mode];
  // A call that breaks a rule is not also called allowed.
  const atFault = new Set(
    expectations.flatMap(({ findings }) => findings.map(({ event, call }) => `${event} ${call}`)),
  );
  const extras = unexpected.filter(
    ({ actual, findings }) => findings.length > 0 || !atFault.has(`${actual!.event} ${actual!.call}`),
  );
  const listedExtras = extras[0]?.findings.length ? extras.slice(0, EXTRAS_LISTED) : extras.slice(-EXTRAS_LISTED);
  const isAdvice =
    !run.scenario.expectedTrajectory && domain.conventions.trajectoryFromReference && !!run.scenario.actions;
  const expectsSomething = run.scenario.expectedTrajectory || isAdvice;
  const chip = (name: Mode): ReactNode => {
    const { status } = view.trajectories[name];
    return (
      <span title={t.modes[name]} data-mode={name} data-status={status}>
        <Mark tone={status === 'skipped' ? 'neutral' : status}>
          <span className="unseen">{status === 'skipped' ? t.values.skipped : t.statuses[status]} </span>
        </Mark>
        {name} {name === view.mode && <small>({m.ownMode})</small>}
      </span>
    );
  };
  return (
    <Panel title={m.trajectory} aside={expectsSomething && `${mode}: ${t.modes[mode]}`} className="trajectory">
      {expectsSomething && (
        <Choices
          label={m.modes}
          options={MODES.map((name) => [name, chip(name)])}
          isChosen={(name) => name === mode}
          onChoose={(name) => session.showMode(name)}
        />
      )}
      {isAdvice && <small>{m.advice}</small>}
      {!expectsSomething || expectations.length + extras.length === 0 ? (
        <>
          <p className="muted">{m.noTrajectory}</p>
          {extras.slice(-EXTRAS_LISTED).map(({ actual }) => (
            <button key={actual!.position} className="finding" onClick={() => session.select(actual!)}>
              <span className="muted">#{actual!.position}</span> <CallText tool={actual!.tool} args={actual!.args} />
            </button>
          ))}
        </>
      ) : (
        <table>
          <Headings names={[m.expected, m.actual, '']} />
          <tbody>
            {[...expectations, ...listedExtras].map((check, index) => (
              <CheckRow key={index} check={check} ended={!!view.end} />
            ))}
          </tbody>
        </table>
      )}
      {extras.length > EXTRAS_LISTED && <small>{m.moreCalls(view.callCount - EXTRAS_LISTED)}</small>}
    </Panel>
  );
}
