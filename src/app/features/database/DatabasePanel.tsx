import { useEffect, useRef, useState, type ReactNode } from 'react';
import { formatPath } from '../../../core/database/path.ts';
import { groupBy } from '../../../core/group.ts';
import type { Json } from '../../../core/json.ts';
import type { DeltaRow } from '../../../core/view/delta-rows.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { Panel } from '../../base/ui/Panel.tsx';
import { Mark, StatusMark } from '../../base/ui/Status.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { cellText, spacedHash } from '../../base/ui/format.ts';
import { useLang, useMessages } from '../../base/ui/language.ts';
import { reveal } from '../../base/ui/reveal.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';

const FIELDS_AT_FIRST = 60;

function FieldRow({ row }: { row: DeltaRow }): ReactNode {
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
      <td className="muted">{cell(row.start)}</td>
      <td>{cell(row.now)}</td>
      <td>
        {row.expected && cell(row.expected.value)}
        {!row.hashed && <small>{m.notHashed}</small>}
      </td>
      <td>
        {row.status &&
          (row.forbidden ? (
            <Mark tone={row.status}>{row.status === 'pending' ? m.forbiddenIfKept : m.forbidden}</Mark>
          ) : (
            <StatusMark status={row.status} />
          ))}
      </td>
    </tr>
  );
}

function Hash({ label, name, hash }: { label: string; name: string; hash: string }): ReactNode {
  return (
    <div>
      <small>{label}</small>
      <code data-hash={name} title={hash}>
        {spacedHash(hash)}
      </code>
    </div>
  );
}

export function DatabasePanel({ shown: { view, domain } }: { shown: Shown }): ReactNode {
  const m = useMessages(panelMessages);
  const [limit, setLimit] = useState(FIELDS_AT_FIRST);
  const session = useSession();
  const openDatabase = (tab: 'browse' | 'sql'): void => openDialog({ kind: 'database', props: { session, tab } });
  const selectedPath = useSessionState(({ selection }) => selection?.path);
  if (domain.tables.length === 0) {
    return (
      <Panel title={m.database} className="database">
        <p className="muted">{m.noDatabase}</p>
      </Panel>
    );
  }
  const listed = view.delta.filter(
    (row, index) => index < limit || (selectedPath && formatPath(row.path) === selectedPath),
  );
  const unlisted = view.delta.length - listed.length + view.moreDelta;
  const equal = view.hash === view.referenceHash;
  const actions = !isEmbedded && (
    <span className="row links">
      <button className="link" onClick={() => openDatabase('browse')}>
        {m.browse}
      </button>
      <button className="link" onClick={() => openDatabase('sql')}>
        SQL
      </button>
    </span>
  );
  return (
    <Panel title={m.database} aside={m.changed(view.changedRows, view.rowCount)} actions={actions} className="database">
      <div className="hashes">
        <Hash label={m.start} name="start" hash={view.startHash} />
        <Hash label={m.now} name="now" hash={view.hash} />
        {view.referenceHash && (
          <>
            <strong
              className={`mark ${equal ? 'met' : view.end ? 'broken' : 'pending'}`}
              role="img"
              aria-label={equal ? m.equal : m.unequal}
            >
              {equal ? '=' : '≠'}
            </strong>
            <Hash label={m.reference} name="reference" hash={view.referenceHash} />
          </>
        )}
      </div>
      {listed.length === 0 ? (
        <p className="muted">{m.noChange}</p>
      ) : (
        <table className="delta">
          {[...groupBy(listed, ({ path }) => formatPath(path.slice(0, 2)))].map(([name, rows]) => (
            <tbody key={name}>
              <tr className="heading">
                {[name, m.start, m.now, m.expected].map((heading, index) => (
                  <th key={index} scope="col">
                    {heading}
                  </th>
                ))}
                <td />
              </tr>
              {rows.map((row) => (
                <FieldRow key={formatPath(row.path)} row={row} />
              ))}
            </tbody>
          ))}
        </table>
      )}
      {unlisted > 0 && (
        <button className="link" disabled={listed.length === view.delta.length} onClick={() => setLimit(limit + 200)}>
          {m.morePaths(unlisted)}
        </button>
      )}
    </Panel>
  );
}
