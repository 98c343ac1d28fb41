import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { databaseMessages } from '../../../messages/page/database.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Choices } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import { Session } from '../../session/session.ts';
import { SqlConsole, type UseRow } from './SqlConsole.tsx';
import { TableBrowser } from './TableBrowser.tsx';
import './database.css';

export interface DatabaseDialogProps {
  session: Session;
  tab: 'browse' | 'sql';
  onUse: UseRow;
}

export function DatabaseDialog({ session, tab: initialTab, onUse }: DatabaseDialogProps): ReactNode {
  const m = useMessages(databaseMessages);
  const [tab, setTab] = useState(initialTab);
  const shown = useStore(session.store, (state) => state.shown);
  if (!shown) return null;
  return (
    <Dialog wide title={m.title(shown.view.step)}>
      <Choices
        label={m.view}
        options={[
          ['browse', m.tables],
          ['sql', m.console],
        ]}
        isChosen={(name) => name === tab}
        onChoose={setTab}
      />
      {tab === 'browse' ? <TableBrowser shown={shown} /> : <SqlConsole shown={shown} onUse={onUse} />}
    </Dialog>
  );
}
