import { useState, type ReactNode } from 'react';
import { formatPath } from '../../../core/database/path.ts';
import { hasTwoSides } from '../../../core/domain/sides.ts';
import { panelMessages } from '../../../messages/page/panels.ts';
import { isEmbedded } from '../../base/routes/route.ts';
import { HashPattern } from '../../base/ui/HashPattern.tsx';
import { Icon } from '../../base/ui/Icon.tsx';
import { Panel } from '../../base/ui/Panel.tsx';
import { openDialog } from '../../base/ui/dialogs.ts';
import { spacedHash } from '../../base/ui/format.ts';
import { useMessages } from '../../base/ui/language.ts';
import { useSession, useSessionState } from '../../session/context.ts';
import type { Shown } from '../../session/state.ts';
import './database-panel.css';
import { DeltaTable } from './DeltaTable.tsx';

const FIELDS_AT_FIRST = 60;

function Hash({ label, name, hash }: { label: string; name: string; hash: string }): ReactNode {
  return (
    <div className="hash" title={useMessages(panelMessages).hashMeans}>
      <HashPattern hash={hash} />
      <div>
        <small>{label}</small>
        <code data-hash={name} title={hash}>
          {spacedHash(hash)}
        </code>
      </div>
    </div>
  );
}

export function DatabasePanel({ shown: { view, domain, run } }: { shown: Shown }): ReactNode {
  const m = useMessages(panelMessages);
  const [limit, setLimit] = useState(FIELDS_AT_FIRST);
  const session = useSession();
  const openDatabase = (tab: 'browse' | 'sql'): void => openDialog({ kind: 'database', props: { session, tab } });
  const selectedPath = useSessionState(({ selection }) => selection?.path);
  if (domain.tables.length === 0) {
    return (
      <Panel title={m.database} className="database">
        <p className="placeholder">{m.noDatabase}</p>
      </Panel>
    );
  }
  // Where only some fields decide, those at fault must not lie under the many that do not.
  const { assertions, rewardBasis } = run.scenario;
  const rows = assertions ? view.delta.toSorted((a, b) => Number(!a.status) - Number(!b.status)) : view.delta;
  const hashDecides = rewardBasis?.includes('end_state') ?? true;
  const listed = rows.filter((row, index) => index < limit || (selectedPath && formatPath(row.path) === selectedPath));
  const unlisted = view.delta.length - listed.length + view.moreDelta;
  const isUnchanged = view.hash === view.startHash;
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
    <Panel
      title={m.database}
      aside={view.step === 0 ? m.databaseAsks : m.changed(view.changedRows, view.rowCount)}
      actions={actions}
      className="database"
    >
      <div className={hashDecides ? 'hashes' : 'hashes aside'}>
        <Hash label={m.start} name="start" hash={view.startHash} />
        <span className="muted" role="img" aria-label={isUnchanged ? m.equal : m.became}>
          <Icon name={isUnchanged ? 'equal' : 'forward'} />
        </span>
        <Hash label={m.now} name="now" hash={view.hash} />
        {view.referenceHash && hashDecides && (
          <>
            <span
              className={view.end ? `mark ${equal ? 'met' : 'broken'}` : 'muted'}
              role="img"
              aria-label={equal ? m.equal : m.unequal}
            >
              <Icon name={equal ? 'equal' : 'unequal'} alone />
            </span>
            <Hash label={m.reference} name="reference" hash={view.referenceHash} />
          </>
        )}
      </div>
      {isUnchanged && view.changedRows > 0 && view.delta.some(({ hashed }) => !hashed) && (
        <small>{m.hashLeavesOut}</small>
      )}
      {listed.length === 0 ? (
        <p className="muted">{m.noChange}</p>
      ) : (
        <DeltaTable rows={listed} begun={view.step > 0} withSides={hasTwoSides(domain)} checkedApart={!!assertions} />
      )}
      {unlisted > 0 && (
        <button className="link" disabled={listed.length === view.delta.length} onClick={() => setLimit(limit + 200)}>
          {m.morePaths(unlisted)}
        </button>
      )}
    </Panel>
  );
}
