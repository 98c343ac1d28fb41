import { useEffect, useRef, type ReactNode } from 'react';
import { formatPath } from '../../../core/database/path.ts';
import { groupBy } from '../../../core/group.ts';
import type { Json } from '../../../core/json.ts';
import type { DeltaRow } from '../../../core/view/delta-rows.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { isRegexTest, testText, valueText } from '../../../messages/plain.ts';
import { SideMark } from '../../base/ui/SideMark.tsx';
import { Mark, SignMark } from '../../base/ui/Status.tsx';
import { cellText } from '../../base/ui/format.ts';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { reveal } from '../../base/ui/reveal.ts';
import { useSession, useSessionState } from '../../session/context.ts';

interface DeltaProps {
  /** Before that, a field shows only what it is and should become. */
  begun: boolean;
  /** Each field says who wrote it. */
  withSides: boolean;
}

function FieldRow({ row, begun, withSides }: DeltaProps & { row: DeltaRow }): ReactNode {
  const lang = useLang();
  const m = panelMessages[lang];
  const path = formatPath(row.path);
  const session = useSession();
  const selected = useSessionState(({ selection }) => selection?.path === path);
  const element = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    if (selected) reveal(element.current);
  }, [selected]);
  const cell = (value: Json | undefined): ReactNode => (
    <div
      className="value"
      title={typeof value === 'object' && value ? JSON.stringify(value, null, 2).slice(0, 2000) : undefined}
    >
      {cellText(value, lang).slice(0, 400)}
    </div>
  );
  const expectation = (pattern: Json | undefined): ReactNode => {
    const test = testText(pattern, lang);
    if (test === undefined) return cell(pattern);
    const isObscure = isRegexTest(pattern) && row.example !== undefined && row.example !== row.start;
    return <span title={JSON.stringify(pattern)}>{isObscure ? m.suchAs(valueText(row.example, lang)) : test}</span>;
  };
  const name = formatPath(row.path.slice(2)) || m.wholeRow;
  return (
    <tr
      ref={element}
      className={`${selected ? 'selected' : ''} ${row.status === 'broken' ? 'at-fault' : ''}`}
      data-path={path}
    >
      <th scope="row">
        {row.writer ? (
          <button className="finding" onClick={() => session.select({ ...row.writer, path })}>
            {name}
          </button>
        ) : (
          name
        )}
      </th>
      {begun && <td className="muted">{cell(row.start)}</td>}
      <td>{cell(row.now)}</td>
      <td>
        {row.expected && expectation(row.expected.value)}
        {!row.hashed && <small className="not-hashed">{m.notHashed}</small>}
      </td>
      <td>
        {withSides && row.writer && <SideMark side={row.writer.side} />}
        {begun &&
          row.status &&
          (row.forbidden ? (
            <Mark tone={row.status}>{row.status === 'pending' ? m.forbiddenIfKept : m.forbidden}</Mark>
          ) : (
            <SignMark status={row.status} />
          ))}
      </td>
    </tr>
  );
}

/** The fields that changed or should, row by row. With `checkedApart`, a row's unchecked fields are a group of their own. */
export function DeltaTable({
  rows: all,
  checkedApart,
  ...props
}: DeltaProps & { rows: DeltaRow[]; checkedApart: boolean }): ReactNode {
  const m = useMessages(panelMessages);
  const columns = props.begun ? [m.start, m.now, m.expected] : [m.now, m.shouldBecome];
  return (
    <table className="delta">
      {[...groupBy(all, ({ path, status }) => `${checkedApart && !status} ${formatPath(path.slice(0, 2))}`)].map(
        ([name, rows]) => (
          <tbody key={name}>
            <tr className="heading">
              {[rows[0]!.path.slice(0, 2).join(' · '), ...columns].map((heading, index) => (
                <th key={index} scope="col">
                  {heading}
                </th>
              ))}
              <td />
            </tr>
            {rows.map((row) => (
              <FieldRow key={formatPath(row.path)} row={row} {...props} />
            ))}
          </tbody>
        ),
      )}
    </table>
  );
}
