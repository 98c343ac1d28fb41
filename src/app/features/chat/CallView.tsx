import { useState, type ReactNode } from 'react';
import { parseArguments } from '../../../core/domain/arguments.ts';
import type { Call } from '../../../core/domain/call.ts';
import type { Side } from '../../../core/domain/sides.ts';
import { nestsDeeperThan, tryParseJson } from '../../../core/json.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { CallPlace, Outcome } from '../../../core/run/played-call.ts';
import { chatMessages } from '../../../messages/page/chat.ts';
import { oneLine } from '../../../messages/quote.ts';
import { useMessages } from '../../base/ui/language.ts';
import { Icon } from '../../base/ui/Icon.tsx';
import { SideMark } from '../../base/ui/SideMark.tsx';
import { SignMark } from '../../base/ui/Status.tsx';
import { CallNumber } from '../../base/ui/CallNumber.tsx';
import { CallText } from '../../base/ui/CallText.tsx';

const LONGEST_SHOWN = 100_000;

function Block({ label, text }: { label: string; text: string }): ReactNode {
  const value = text.length > LONGEST_SHOWN ? undefined : tryParseJson(text);
  const pretty = typeof value === 'object' && !nestsDeeperThan(value, LIMITS.jsonDepth);
  return (
    <>
      <small>{label}</small>
      <pre tabIndex={0}>
        {pretty
          ? JSON.stringify(value, null, 2)
          : text.length > LONGEST_SHOWN
            ? `${text.slice(0, LONGEST_SHOWN)}…`
            : text}
      </pre>
    </>
  );
}

interface CallViewProps {
  call: Call;
  /** Absent for a call that did not run. */
  outcome?: Outcome;
  /** The arguments at fault. It is set, even if empty, for a call that broke a check. */
  faults?: (string | undefined)[];
  selected?: boolean;
  place?: CallPlace;
  /** Who made it, where both sides can. */
  side?: Side;
  /** Its result shows, unless the reader folds it. */
  unfolded?: boolean;
}

export function CallView({ call, outcome, faults, selected, place, side, unfolded = false }: CallViewProps): ReactNode {
  const m = useMessages(chatMessages);
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? unfolded;
  const args = parseArguments(call.args);
  const notes = [
    !outcome && m.notRun,
    outcome?.fault ? m.faulted[outcome.fault] : outcome?.error && m.refused,
    outcome?.mismatch && m.logDiffers,
    call.nested && m.subAgentCalls(call.nested.length),
    !!outcome?.changedRows && m.rows(outcome.changedRows),
  ];
  return (
    <details
      className={`call ${faults ? 'faulty' : ''} ${selected ? 'selected' : ''}`}
      open={open}
      onToggle={({ currentTarget }) => currentTarget.open !== open && setChosen(currentTarget.open)}
    >
      <summary>
        {place && <CallNumber {...place} />}
        {side && <SideMark side={side} />}
        <span className="grow">
          {args ? (
            <CallText tool={call.tool} args={args} marked={faults} />
          ) : (
            <code>{`${call.tool}(${oneLine(call.args, 160)})`}</code>
          )}
        </span>
        <small>
          {notes.filter(Boolean).join(' · ')} {faults && <SignMark status="broken" />}
        </small>
        <Icon name="down" />
      </summary>
      {open && call.args.length > 120 && <Block label={m.arguments} text={call.args} />}
      {open && outcome && <Block label={m.result} text={outcome.result} />}
      {open &&
        call.nested?.map((inner, index) => (
          <CallView key={index} call={inner} outcome={{ result: inner.recorded ?? '', changedRows: 0 }} />
        ))}
      {open && outcome?.mismatch && <Block label={m.recorded} text={call.recorded!} />}
    </details>
  );
}
