import { useState, type ReactNode } from 'react';
import { databaseMessages } from '../../../messages/page/database.ts';
import { usePlay } from '../../screens/play/store.ts';
import { Dialog } from '../../base/ui/Dialog.tsx';
import { Choices } from '../../base/ui/Field.tsx';
import { useMessages } from '../../base/ui/language.ts';
import './database.css';
import { SqlConsole } from './SqlConsole.tsx';
import { TableBrowser } from './TableBrowser.tsx';

export default function DatabaseDialog({ initialTab }: { initialTab: 'browse' | 'sql' }): ReactNode {
  const m = useMessages(databaseMessages);
  const [tab, setTab] = useState(initialTab);
  const shown = usePlay((state) => state.shown);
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
      {tab === 'browse' ? <TableBrowser shown={shown} /> : <SqlConsole shown={shown} />}
    </Dialog>
  );
}
